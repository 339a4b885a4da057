import { count, type Decoder, fields, flag, text } from "./decoders";
import { readStored, writeStored } from "./storage";
import { Store } from "./store";

interface Settings {
  sound: boolean;
  /** Unset until somebody has chosen, and so long it is offered. */
  voice?: boolean;
  /** What the length of every movement is multiplied by. */
  pace: number;
  /** Null follows the browser. */
  language: string | null;
  /** Shortens the double-tap guard to so many milliseconds. The page does not offer it. */
  guard?: number;
}

export const PACES = { normal: 1, quick: 0.45 };

/** Films and tests slow the page down, but beyond this it would seem to hang. */
const SLOWEST_PACE = 50;

const pace: Decoder<number> = (found) =>
  typeof found === "number" && found >= 0 && found <= SLOWEST_PACE ? found : undefined;

const decodeSettings = fields({}, { sound: flag, voice: flag, pace, language: text, guard: count });

export const settings = new Store<Settings>({
  sound: true,
  pace: PACES.normal,
  language: null,
  ...readStored("settings", decodeSettings),
});

/** A child's two taps that were meant as one can be this far apart. */
const GUARD_MS = 500;

/** No pace on offer shortens the guard. A pace of 0 is a program's, which waits for nothing. */
export function guardMs(): number {
  const { guard, pace } = settings.value;
  return Math.min(guard ?? (pace === 0 ? 0 : GUARD_MS), GUARD_MS);
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.value, ...changes });
  writeStored("settings", settings.value);
}
