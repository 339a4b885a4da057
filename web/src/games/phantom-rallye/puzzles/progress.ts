/** What this browser remembers of the puzzles, by their ids. */

import { fields, listOf, oneOf, text } from "../../../device/decoders";
import { readStored, writeStored } from "../../../device/storage";
import type { Trial } from "./wire";

interface Progress {
  /** The most that it has earned. */
  stars: Trial["stars"];
  /** The posts with a gear on, in the order in which they were built. */
  gears: string[];
}

export const MOST_STARS = 2;

const decodeProgress = fields({}, { stars: oneOf(0, 1, 2), gears: listOf(text) });

export function progressOf(id: string): Progress {
  return { stars: 0, gears: [], ...readStored(`puzzle.${id}`, decodeProgress) };
}

export function saveProgress(id: string, changes: Partial<Progress>): void {
  writeStored(`puzzle.${id}`, { ...progressOf(id), ...changes });
}

export const lastOpened = () => readStored("last-puzzle", text);
export const noteOpened = (id: string) => writeStored("last-puzzle", id);
