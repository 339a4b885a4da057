import * as api from "../api";
import type { ViewOf } from "../game";
import type { LessonStep } from "../wire";
import { framesOf, type Link, type Listener } from "./link";

/** A guided game. The server stores nothing: it tells each step when asked for its number. */
export class LessonLink implements Link {
  private readonly closing = new AbortController();
  private listener: Listener | undefined;

  constructor(
    private readonly game: string,
    private step: number,
    private readonly first: LessonStep,
  ) {}

  open(listener: Listener): void {
    this.listener = listener;
    this.tell(this.first);
  }

  async send(): Promise<number> {
    const ask = () => api.lessonStep(this.game, this.step + 1);
    const next = await api.persist(ask, this.closing.signal, this.listener?.delayed);
    history.replaceState({ step: ++this.step }, "");
    this.tell(next);
    return next.table.version;
  }

  close(): void {
    this.closing.abort();
  }

  private tell({ table, tip }: LessonStep): void {
    const view = table.views?.[0] as ViewOf;
    this.listener?.hear({
      table,
      tip,
      view,
      mine: [0],
      frames: framesOf(table),
      legal: table.legal,
    });
  }
}
