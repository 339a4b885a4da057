import type { Frame, ViewOf } from "../game";
import type { Table } from "../wire";
import { framesOf, type News } from "./link";

/** Makes one story out of what the keys of one screen are told, each at its own speed. */
export class Merger {
  private readonly tables: (Table | undefined)[];
  private readonly waiting = new Map<number, Frame>();
  private view: ViewOf | undefined;

  constructor(
    keys: number,
    private told: number,
  ) {
    this.tables = Array(keys).fill(undefined);
  }

  seatOf(key: number): number | null {
    return this.tables[key]?.seat ?? null;
  }

  /** A move is passed on once every key has heard of it, so that its secret cannot come late. */
  add(key: number, table: Table): News | undefined {
    this.tables[key] = table;
    this.view ??= table.views?.[0] as ViewOf;
    for (const frame of framesOf(table)) {
      if ("secret" in frame.event || !this.waiting.has(frame.version)) {
        this.waiting.set(frame.version, frame);
      }
    }
    const tables = this.tables.filter((heard) => heard !== undefined);
    if (tables.length < this.tables.length) return undefined;

    const view = this.view;
    const frames = this.release(Math.min(...tables.map(({ version }) => version)));
    const newest = tables.reduce((a, b) => (b.revision > a.revision ? b : a), table);
    return {
      table: newest,
      mine: [...new Set(tables.flatMap(({ seat }) => seat ?? []))],
      view,
      frames,
      legal: newest.version === this.told ? (tables.find(hasMoves)?.legal ?? []) : [],
    };
  }

  private release(upTo: number): Frame[] {
    const frames = [];
    while (this.told < upTo) {
      const frame = this.waiting.get(++this.told) as Frame;
      this.waiting.delete(this.told);
      this.view = frame.after;
      frames.push(frame);
    }
    return frames;
  }
}

const hasMoves = (table: Table) => table.legal.length > 0;
