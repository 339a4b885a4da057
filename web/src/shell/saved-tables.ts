/** The tables at which this browser holds a seat, and how far it has shown each. */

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

/** Finished tables are kept a while, so that "back" and "again" still find their keys. */
const FINISHED_KEPT = 20;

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
  const finished = others.filter((other) => other.over).slice(0, FINISHED_KEPT);
  remember("tables", [table, ...others.filter((other) => !other.over), ...finished]);
}

/** Change what is kept of a table. Of one that is only watched, nothing is. */
export function updateTable(id: string, changes: Partial<SavedTable>): void {
  if (savedTable(id)) saveTable(id, changes);
}

export function forgetTable(id: string): void {
  remember(
    "tables",
    savedTables().filter((table) => table.id !== id),
  );
}
