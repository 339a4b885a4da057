import { recall, remember } from "./storage";
import { Store } from "./store";

export interface Settings {
  sound: boolean;
  voice: boolean;
  /** What the length of every movement is multiplied by. */
  pace: number;
  /** Null follows the browser. */
  language: string | null;
}

export const PACES = { normal: 1, quick: 0.45 };

export const settings = new Store<Settings>({
  sound: true,
  voice: false,
  pace: PACES.normal,
  language: null,
  ...recall<Partial<Settings>>("settings"),
});

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.value, ...changes });
  remember("settings", settings.value);
}
