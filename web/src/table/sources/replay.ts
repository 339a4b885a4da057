import type { TableSnapshot } from "../../backend/wire";
import type { Frame, ViewOf } from "../game";
import type { MoveSource, SourceListener } from "./source";

/** One stretch of a finished game: the table as it was, and the moves to play from there. */
export class ReplaySource implements MoveSource {
  constructor(
    private readonly table: TableSnapshot,
    private readonly view: ViewOf,
    private readonly frames: Frame[],
  ) {}

  open(listener: SourceListener): void {
    const { table, view, frames } = this;
    listener.onUpdate({ table, mine: [], view, frames, legal: [] });
  }

  close(): void {}
}
