import type { Frame, ViewOf } from "../game";
import type { Table } from "../wire";
import type { Link, Listener } from "./link";

/** A finished game, told one stretch at a time. */
export class ReplayLink implements Link {
  private listener: Listener | undefined;

  constructor(
    private readonly table: Table,
    private readonly frames: Frame[],
    private version: number,
  ) {}

  open(listener: Listener): void {
    this.listener = listener;
    this.playTo(this.version);
  }

  playTo(version: number): void {
    const view = this.table.views?.[this.version] as ViewOf;
    const frames = this.frames.slice(this.version, version);
    this.version = version;
    this.listener?.hear({ table: this.table, mine: [], view, frames, legal: [] });
  }

  close(): void {
    this.listener = undefined;
  }
}
