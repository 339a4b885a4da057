/** Where things are, in hundredths of the board. */

import { times } from "../../../art/shapes";

export interface Square {
  x: number;
  y: number;
  size: number;
}

export const SPACES = times(16).map((index) => index + 1);

/** The flagstones' middles lie on this circle. */
export const RING = { x: 50, y: 51, r: 40.4 };
/** The tokens lie a step higher, so that a figure in front never covers one. */
export const DAIS = { x: 50, y: 48.8, r: 27 };

/** The disc with its mirrors, and a figure that stands on it. */
export const DISC: Square = { x: 50, y: 47.5, size: 38 };
export const ON_DISC: Square = { x: 50, y: 55, size: 17 };

/** Spaces run clockwise from the top left. Fractions lie between them. */
export function around(centre: { x: number; y: number }, r: number, space: number) {
  const angle = ((space - 3) / SPACES.length) * 2 * Math.PI;
  return { x: centre.x + r * Math.sin(angle), y: centre.y - r * Math.cos(angle) };
}

export const stoneAt = (space: number): Square => ({ ...around(RING, RING.r, space), size: 14.4 });
export const tokenAt = (space: number): Square => ({ ...around(DAIS, DAIS.r, space), size: 10.4 });

export function figureAt(space: number): Square {
  const { x, y } = stoneAt(space);
  return { x, y: y - 1.7, size: 17 };
}

/** Where a bumped figure waits: over the disc's edge, where it hides no figure, stone or token. */
export function besideSpace(space: number): Square {
  const { x, y } = around(DAIS, 14.5, space);
  return { ...figureAt(space), x, y };
}

/** The spaces on the shorter way round the ring, both ends included. */
export function wayRound(from: number, to: number): number[] {
  const count = SPACES.length;
  const steps = ((to - from + count * 1.5) % count) - count / 2;
  return times(Math.abs(steps) + 1).map(
    (step) => ((from - 1 + Math.sign(steps) * step + count) % count) + 1,
  );
}

/** The way from one place to another, for the style sheets. */
export function offset(from: Square, to: Square) {
  return { "--dx": `${(to.x - from.x).toFixed(2)}cqw`, "--dy": `${(to.y - from.y).toFixed(2)}cqw` };
}
