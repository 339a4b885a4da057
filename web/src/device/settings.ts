import { type Decoder, fields, flag, text } from "./decoders";
import { readStored, writeStored } from "./storage";
import { Store } from "./store";

interface Settings {
  sound: boolean;
  voice: boolean;
  /** What the length of every movement is multiplied by. */
  pace: number;
  /** Null follows the browser. */
  language: string | null;
}

export const PACES = { normal: 1, quick: 0.45 };

/** Films and tests slow the page down, but beyond this it would seem to hang. */
const SLOWEST_PACE = 50;

const pace: Decoder<number> = (found) =>
  typeof found === "number" && found >= 0 && found <= SLOWEST_PACE ? found : undefined;

const decodeSettings = fields({}, { sound: flag, voice: flag, pace, language: text });

export const settings = new Store<Settings>({
  sound: true,
  voice: false,
  pace: PACES.normal,
  language: null,
  ...readStored("settings", decodeSettings),
});

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.value, ...changes });
  writeStored("settings", settings.value);
}
