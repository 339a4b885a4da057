import * as api from "../api";
import { Feed } from "./feed";
import type { Link, Listener } from "./link";
import { Merger } from "./merge";

/** A table on the server, followed with every key that this screen holds, or else as a spectator. */
export class LiveLink implements Link {
  private readonly keys: (string | undefined)[];
  private readonly merger: Merger;
  private readonly closing = new AbortController();
  private listener: Listener | undefined;
  private feeds: Feed[] = [];
  private actor: number | null = null;

  constructor(
    private readonly id: string,
    keys: string[],
    private readonly since: number,
    private readonly refused: (refusal: api.Refused, key: string | undefined) => void,
  ) {
    this.keys = keys.length > 0 ? keys : [undefined];
    this.merger = new Merger(this.keys.length, since);
  }

  open(listener: Listener): void {
    this.listener = listener;
    const down = new Set<number>();
    this.feeds = this.keys.map(
      (key, index) =>
        new Feed(this.id, key, this.since, {
          hear: (table) => {
            down.delete(index);
            listener.connected(down.size === 0);
            const news = this.merger.add(index, table);
            if (!news) return;
            this.actor = news.table.actor;
            listener.hear(news);
          },
          dropped: () => {
            down.add(index);
            listener.connected(false);
          },
          refused: (refusal) => this.refused(refusal, key),
        }),
    );
  }

  async send(version: number, move: string): Promise<number> {
    const key = this.keyOf(this.actor);
    // The move comes back by socket, so now is the time to learn that one has died.
    for (const feed of this.feeds) feed.probe();
    const post = () => api.makeMove(this.id, key, version, move);
    return (await api.persist(post, this.closing.signal, this.listener?.delayed)).version;
  }

  helper(seat: number, name: string): Promise<unknown> {
    const key = this.keyOf(seat);
    return api.persist(() => api.askHelper(this.id, key, name), this.closing.signal);
  }

  close(): void {
    this.closing.abort();
    for (const feed of this.feeds) feed.close();
  }

  keyOf(seat: number | null): string | undefined {
    if (seat === null) return undefined;
    return this.keys.find((_, index) => this.merger.seatOf(index) === seat);
  }
}
