import type { WatchParams } from "../backend";
import type { TableSnapshot } from "../wire";

/** What a way of following a table, by socket or by polling, needs of its subscription. */
export interface TransportListener {
  /** What to ask for now. `since` moves on with each snapshot, whichever way it came. */
  params(): WatchParams;
  onSnapshot(table: TableSnapshot): void;
  /** A try has failed or is overdue. The transport goes on trying until it is closed. */
  onFailure(error?: unknown): void;
}
