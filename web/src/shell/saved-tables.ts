/** The tables that this browser has been at, the keys that it holds, and how far it has shown each. */

import type { Bookmark } from "./play/director";
import { recall, remember } from "./storage";
import type { Seat } from "./wire";

export interface SavedTable {
  id: string;
  game: string;
  keys: string[];
  makerKey?: string;
  /** Missing for a seat that came from another device, which opens at the present moment. */
  bookmark?: Bookmark;
  /** Who plays, for the home page. */
  seats?: Seat[];
  over?: boolean;
  openedAt: number;
}

/** Of the other tables the latest are kept, so that "back", "again" and a reload still work. */
const OTHERS_KEPT = 20;

/** Whether this browser has a part in a game that still runs. */
export const isUnfinished = ({ keys, makerKey, over }: SavedTable) =>
  !over && (keys.length > 0 || makerKey !== undefined);

export function savedTables(): SavedTable[] {
  const tables = recall<SavedTable[]>("tables");
  return Array.isArray(tables) ? tables.toSorted((a, b) => b.openedAt - a.openedAt) : [];
}

export function savedTable(id: string): SavedTable | undefined {
  return savedTables().find((table) => table.id === id);
}

export function saveTable(id: string, changes: Partial<SavedTable>): void {
  const table = { id, game: "", keys: [], ...savedTable(id), ...changes, openedAt: Date.now() };
  const others = savedTables().filter((other) => other.id !== id);
  const spare = others.filter((other) => !isUnfinished(other)).slice(0, OTHERS_KEPT);
  remember("tables", [table, ...others.filter(isUnfinished), ...spare]);
}

/** Another tab may be further on, and what it has shown must not come again. */
export function saveBookmark(id: string, bookmark: Bookmark): void {
  if (bookmark.seen >= (savedTable(id)?.bookmark?.seen ?? 0)) saveTable(id, { bookmark });
}

export function dropKey(id: string, key: string | undefined): void {
  saveTable(id, { keys: savedTable(id)?.keys.filter((held) => held !== key) ?? [] });
}

export function forgetTable(id: string): void {
  remember(
    "tables",
    savedTables().filter((table) => table.id !== id),
  );
}
