/** What this browser remembers of the puzzles, by their ids. */

import { fields, listOf, oneOf, text } from "../shell/readers";
import { recall, remember } from "../shell/storage";
import type { Trial } from "./wire";

interface Progress {
  /** The most that it has earned. */
  stars: Trial["stars"];
  /** The posts with a gear on, in the order in which they were built. */
  gears: string[];
}

export const MOST_STARS = 2;

const readProgress = fields({}, { stars: oneOf(0, 1, 2), gears: listOf(text) });

export function progressOf(id: string): Progress {
  return { stars: 0, gears: [], ...recall(`puzzle.${id}`, readProgress) };
}

export function keep(id: string, news: Partial<Progress>): void {
  remember(`puzzle.${id}`, { ...progressOf(id), ...news });
}

export const lastOpened = () => recall("last-puzzle", text);
export const noteOpened = (id: string) => remember("last-puzzle", id);
