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
    const { view, frames } = this;
    // Who is away now says nothing of the game that is shown.
    const seats = this.table.seats.map((seat) => ({ ...seat, connected: true }));
    const table = { ...this.table, seats };
    listener.onUpdate({ table, mine: [], view, frames, legal: [] });
  }

  close(): void {}
}
