import { Refused, type Subscription, type Watcher, type WatchParams } from "../backend";
import type { TableSnapshot } from "../wire";
import { TablePoll } from "./table-poll";
import { TableSocket } from "./table-socket";

/** Some filters leave a socket hanging instead of closing it. */
const POLL_IF_SILENT_FOR_MS = 2_000;

/** With these, asking again would not help. */
const FINAL_STATUSES = [401, 403, 404, 422];

/** Follows a table by socket, and polls for as long as the socket does not work. */
export class TableSubscription implements Subscription {
  private readonly socket: TableSocket;
  private poll: TablePoll | undefined;
  private readonly firstWait = setTimeout(() => this.startPolling(), POLL_IF_SILENT_FOR_MS);
  private latest: TableSnapshot | undefined;
  private connected = false;

  constructor(
    private readonly initial: WatchParams,
    private readonly watcher: Watcher,
  ) {
    this.socket = new TableSocket({
      params: () => this.params,
      onSnapshot: (table) => {
        this.stopPolling();
        this.receive(table);
      },
      onFailure: (error) => this.endIfFinal(error) || this.startPolling(),
    });
  }

  probe(): void {
    // While polling, the socket is known to be down, and keeps to its own pauses.
    if (!this.poll) this.socket.probe();
  }

  close(): void {
    this.socket.close();
    this.stopPolling();
  }

  private get params(): WatchParams {
    return { ...this.initial, since: this.latest?.version ?? this.initial.since };
  }

  private startPolling(): void {
    this.poll ??= new TablePoll({
      params: () => this.params,
      onSnapshot: (table) => this.receive(table),
      onFailure: (error) => {
        if (this.endIfFinal(error)) return;
        this.connected = false;
        this.watcher.onDisconnect();
      },
    });
  }

  private stopPolling(): void {
    clearTimeout(this.firstWait);
    this.poll?.close();
    this.poll = undefined;
  }

  private endIfFinal(error: unknown): boolean {
    if (!(error instanceof Refused && FINAL_STATUSES.includes(error.status))) return false;
    this.close();
    this.watcher.onRefusal(error);
    return true;
  }

  private receive(table: TableSnapshot): void {
    const { latest } = this;
    if (latest && (table.revision < latest.revision || table.version < latest.version)) return;
    if (latest && this.connected && summary(table) === summary(latest)) return;
    this.latest = table;
    this.connected = true;
    // A poll may have brought some of these events while the socket was opening.
    const known = latest ? latest.version - (table.version - table.events.length) : 0;
    const { events, views } = table;
    this.watcher.onSnapshot({ ...table, events: events.slice(known), views: views?.slice(known) });
  }
}

/** All that can differ between two snapshots for one key. Who is connected is not in the revision. */
const summary = ({ revision, version, seats }: TableSnapshot) =>
  JSON.stringify([revision, version, seats]);
