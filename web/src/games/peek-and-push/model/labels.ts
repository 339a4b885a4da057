import type { SymbolName } from "../../../art/symbols";
import { t } from "../../../device/language";
import type { Declare } from "./wire";

export type Pattern = NonNullable<Declare["pattern"]>;

export const PATTERNS: Pattern[] = [
  "same-symbol",
  "same-number",
  "different-symbols",
  "different-numbers",
];

export function readTile(tile: string): { symbol: SymbolName; number: number } {
  return { symbol: tile.slice(0, -1) as SymbolName, number: Number(tile.slice(-1)) };
}

export function tileName(tile: string): string {
  const { symbol, number } = readTile(tile);
  return t("push.tile", { symbol: t(`symbol.${symbol}`), number });
}

export function lineName(line: string): string {
  const [kind, which = ""] = line.split(" ");
  if (kind === "diagonal") return t(which === "up" ? "push.diagonal-up" : "push.diagonal-down");
  return t(kind === "row" ? "push.row" : "push.column", { which: which.toUpperCase() });
}

export function cellName(cell: string, tile: string | null): string {
  const where = { cell: cell.toUpperCase() };
  return tile ? t("push.cell", { ...where, tile: tileName(tile) }) : t("push.cell-down", where);
}
