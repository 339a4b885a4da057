import { backend, withRetries } from "../../backend";
import type { LessonStep } from "../../backend/wire";
import type { ViewOf } from "../game";
import { framesOf, type MoveSource, type SourceListener } from "./source";

/** A guided game. The service stores nothing: each step is asked for by its number. */
export class LessonSource implements MoveSource {
  private readonly closing = new AbortController();
  private listener: SourceListener | undefined;

  constructor(
    private readonly game: string,
    private step: number,
    private readonly first: LessonStep,
  ) {}

  open(listener: SourceListener): void {
    this.listener = listener;
    this.emit(this.first);
  }

  async send(): Promise<number> {
    const ask = () => backend.call("lesson", { game: this.game, step: this.step + 1 });
    const next = await withRetries(ask, this.closing.signal, this.listener?.onRetry);
    history.replaceState({ step: ++this.step }, "");
    this.emit(next);
    return next.table.version;
  }

  close(): void {
    this.closing.abort();
  }

  private emit({ table, tip }: LessonStep): void {
    const view = table.views?.[0] as ViewOf;
    this.listener?.onUpdate({
      table,
      tip,
      view,
      mine: [0],
      frames: framesOf(table),
      legal: table.legal,
    });
  }
}
