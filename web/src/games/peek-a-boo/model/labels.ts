import { t } from "../../../device/language";
import type { Colour, Face, Known, SearchSymbol } from "./types";

export const COLOURS: Colour[] = ["red", "blue", "yellow", "black"];

export function readToken(token: string) {
  const [symbol, colour] = token.split("-") as [SearchSymbol, Colour];
  return { symbol, colour };
}

export const candleName = (colour: Colour) => t(`boo.candle-${colour}`);

export function tokenName(token: string): string {
  const { symbol, colour } = readToken(token);
  return t("boo.token", { symbol: t(`symbol.${symbol}`), candle: candleName(colour) });
}

export const faceName = (face: Face) => (face === "ghost" ? t("boo.die-ghost") : String(face));

/** A figure, with as much as is known of it. */
export function figureName({ ghost, candle }: Known): string {
  const who = t(ghost === null ? "boo.figure" : ghost ? "boo.ghost" : "boo.child");
  return candle ? t("boo.holding", { who, candle: candleName(candle) }) : who;
}

/** A space and what is on it, or the disc if there is no space. */
export function placeName(space: number | null, things: string[]): string {
  if (space === null) return t("boo.on-disc", { things });
  return things.length > 0 ? t("boo.space", { space, things }) : t("boo.space-empty", { space });
}
