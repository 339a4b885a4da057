import type { TableSnapshot } from "../wire";
import { api, withQuery } from "./routes";
import { send } from "./send";
import type { TransportListener } from "./transport";

/** A class of 30 with four keys each then uses two fifths of the requests that one address may make. */
const POLL_EVERY_MS = 1_000;
const OVERDUE_AFTER_MS = 5_000;

const running = new Set<TablePoll>();

export function pollNow(): void {
  for (const poll of running) poll.wake();
}

/** Asks for a table again and again, one request at a time. */
export class TablePoll {
  /** Ends the coming pause, or the present one. */
  wake: () => void = () => undefined;

  constructor(private readonly listener: TransportListener) {
    running.add(this);
    void this.run();
  }

  close(): void {
    running.delete(this);
  }

  private async run(): Promise<void> {
    while (running.has(this)) {
      const woken = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      await this.ask();
      await Promise.race([woken, new Promise((resolve) => setTimeout(resolve, POLL_EVERY_MS))]);
    }
  }

  private async ask(): Promise<void> {
    const { table_id, key, ...query } = this.listener.params();
    const fail = (error?: unknown) => running.has(this) && this.listener.onFailure(error);
    const overdue = setTimeout(fail, OVERDUE_AFTER_MS);
    await send<TableSnapshot>({ url: withQuery(api`ui/tables/${table_id}/poll`, query), key })
      .finally(() => clearTimeout(overdue))
      .then((table) => running.has(this) && this.listener.onSnapshot(table), fail);
  }
}
