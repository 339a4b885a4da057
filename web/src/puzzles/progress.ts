/** What this browser remembers of the puzzles, by their ids. */

import { recall, remember } from "../shell/storage";
import type { Trial } from "./wire";

export interface Progress {
  /** The most that it has earned. */
  stars: Trial["stars"];
  /** The posts with a gear on, in the order in which they were built. */
  gears: string[];
}

export const MOST_STARS = 2;

export function progressOf(id: string): Progress {
  return { stars: 0, gears: [], ...recall<Partial<Progress>>(`puzzle.${id}`) };
}

export function keep(id: string, news: Partial<Progress>): void {
  remember(`puzzle.${id}`, { ...progressOf(id), ...news });
}

export const lastOpened = () => recall<string>("last-puzzle");
export const noteOpened = (id: string) => remember("last-puzzle", id);
