import type { Frame, ViewOf } from "../game";
import type { Table } from "../wire";
import type { Link, Listener } from "./link";

/** One stretch of a finished game: the table as it was, and the moves to play from there. */
export class ReplayLink implements Link {
  constructor(
    private readonly table: Table,
    private readonly view: ViewOf,
    private readonly frames: Frame[],
  ) {}

  open(listener: Listener): void {
    const { table, view, frames } = this;
    listener.hear({ table, mine: [], view, frames, legal: [] });
  }

  close(): void {}
}
