import { Refused } from "../backend";
import type { Reason } from "../wire";
import { api } from "./routes";
import type { TransportListener } from "./transport";

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 5_000;
const RETRY_AFTER_MS = [250, 500, 1_000, 2_000];
const LONGEST_RETRY_MS = 4_000;

/** One key's live socket. It reconnects by itself, and goes on from the last move that it got. */
export class TableSocket {
  private socket: WebSocket | undefined;
  private failures = 0;
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly pingTimer = setInterval(() => this.probe(), PING_EVERY_MS);
  private readonly closing = new AbortController();

  constructor(private readonly listener: TransportListener) {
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
    const { table_id } = this.listener.params();
    const socket = new WebSocket(api`tables/${table_id}/live`.href.replace(/^http/, "ws"));
    socket.onopen = () => {
      const { key, since, views } = this.listener.params();
      socket.send(JSON.stringify({ key, since, views }));
    };
    socket.onmessage = ({ data }) => this.receive(data);
    // A socket is refused with 4000 plus the status.
    socket.onclose = ({ code, reason }) => this.fail(new Refused(code - 4000, reason as Reason));
    this.socket = socket;
    this.expectAnswer();
  }

  private receive(text: string): void {
    this.stopWaiting();
    this.failures = 0;
    if (text !== "pong") this.listener.onSnapshot(JSON.parse(text));
  }

  private fail(refusal?: Refused): void {
    this.disconnect();
    const pause = RETRY_AFTER_MS[this.failures++] ?? LONGEST_RETRY_MS;
    this.retry = setTimeout(() => this.connect(), pause);
    this.listener.onFailure(refusal);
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
