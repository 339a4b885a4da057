import { Refused, type Subscription, type Watcher, type WatchParams } from "../backend";
import type { Reason, TableSnapshot } from "../wire";
import { api } from "./routes";

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 5_000;
const RETRY_AFTER_MS = [250, 500, 1_000, 2_000];
const LONGEST_RETRY_MS = 4_000;

/** A socket is refused with 4000 plus the status. With these, asking again would not help. */
const FINAL_STATUSES = [401, 403, 404, 422];

/** One key's live socket. It reconnects by itself, and goes on from the last move that it got. */
export class TableSocket implements Subscription {
  private socket: WebSocket | undefined;
  private since: number | undefined;
  private failures = 0;
  private revision = -1;
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly pingTimer = setInterval(() => this.probe(), PING_EVERY_MS);
  private readonly closing = new AbortController();

  constructor(
    private readonly params: WatchParams,
    private readonly watcher: Watcher,
  ) {
    this.since = params.since;
    const { signal } = this.closing;
    addEventListener("online", () => this.probe(), { signal });
    document.addEventListener("visibilitychange", () => this.probe(), { signal });
    this.connect();
  }

  /** After a phone has slept, a socket can look open and be dead. Only asking tells. */
  probe(): void {
    if (!this.socket) {
      this.connect();
    } else if (this.socket.readyState === WebSocket.OPEN) {
      this.socket.send("ping");
      this.expectAnswer();
    }
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.pingTimer);
    this.disconnect();
  }

  private connect(): void {
    clearTimeout(this.retry);
    const { table_id, key, views } = this.params;
    const socket = new WebSocket(api`tables/${table_id}/live`.href.replace(/^http/, "ws"));
    socket.onopen = () => {
      socket.send(JSON.stringify({ key, since: this.since, views }));
    };
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = ({ code, reason }) => this.fail(new Refused(code - 4000, reason as Reason));
    this.socket = socket;
    this.expectAnswer();
  }

  private receive(text: string): void {
    this.stopWaiting();
    this.failures = 0;
    if (text === "pong") return;
    const table: TableSnapshot = JSON.parse(text);
    if (table.revision < this.revision) return;
    this.revision = table.revision;
    this.since = table.version;
    this.watcher.onSnapshot(table);
  }

  private fail(refusal?: Refused): void {
    if (refusal && FINAL_STATUSES.includes(refusal.status)) {
      this.close();
      this.watcher.onRefusal(refusal);
      return;
    }
    this.disconnect();
    const pause = RETRY_AFTER_MS[this.failures++] ?? LONGEST_RETRY_MS;
    this.retry = setTimeout(() => this.connect(), pause);
    this.watcher.onDisconnect();
  }

  private expectAnswer(): void {
    // A slow network gets longer with each try, or it might never get through.
    const timeout = ANSWER_WITHIN_MS * Math.min(1 + this.failures, 4);
    this.deadline ??= setTimeout(() => this.fail(), timeout);
  }

  private stopWaiting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private disconnect(): void {
    this.stopWaiting();
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
