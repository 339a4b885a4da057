/** The railway round the rim, in hundredths of the board. It runs anticlockwise from bottom left. */

import { polar } from "./teeth";

export const INSET = 5.3;
export const BEND = 7;

const STRAIGHT = 100 - 2 * (INSET + BEND);
const CURVE = (BEND * Math.PI) / 2;
const SIDE = STRAIGHT + CURVE;

/** Distances along the rail: the two ends of the starting platform, and the goal in the last bend. */
export const PLATFORM = { from: 4.5, to: 40 };
export const LAP = 4 * SIDE;
export const GOAL = LAP - CURVE / 2;
/** The cars wait at the back of the platform, and leave its arrow in sight. */
const QUEUE = 30;
const GOAL_RADIUS = 5.5;

/** The point so far along the rail, and the direction of travel there in degrees. */
export function along(distance: number): { x: number; y: number; heading: number } {
  const side = Math.floor(distance / SIDE);
  const straight = Math.min(distance - side * SIDE, STRAIGHT);
  const bent = ((distance - side * SIDE - straight) / CURVE) * 90;
  // Worked out for the bottom side, from the middle of the board, and then turned into place.
  const [aside, outwards] = polar(90 - bent, BEND);
  const [x, y] = [straight - STRAIGHT / 2 + aside, STRAIGHT / 2 + outwards];
  const [cos, sin] = polar(-90 * side, 1);
  return { x: 50 + x * cos - y * sin, y: 50 + x * sin + y * cos, heading: -90 * side - bent };
}

/** The distance from one space to the next. */
export function stride(track: number): number {
  return (GOAL - GOAL_RADIUS - PLATFORM.to) / track;
}

export function distanceOf(space: number, track: number): number {
  if (space === 0) return PLATFORM.from + QUEUE / 2;
  return space === track ? GOAL : PLATFORM.to + space * stride(track);
}

/** How far apart cars stand, so that every rider shows. The platform has room for more. */
const GAP = 6.5;
const PLATFORM_GAP = 11;

/**
 * How far along each seat's car stands. Cars that would hide each other form a queue round their
 * common middle, in the order of the race, with the earlier seat in front on a shared space.
 */
export function parked(spaces: readonly number[], track: number): number[] {
  const lastFirst = spaces
    .map((space, seat) => ({ seat, space, at: distanceOf(space, track) }))
    .sort((one, other) => one.space - other.space || other.seat - one.seat);

  let placed: { seat: number; at: number }[] = [];
  for (const [last] of lastFirst.entries()) {
    // The queue that this car ends grows backwards until it is clear of the car behind.
    for (let first = last; first >= 0; first--) {
      const queue = lastFirst.slice(first, last + 1);
      const waiting = queue.every(({ space }) => space === 0);
      const gap = waiting ? Math.min(QUEUE / queue.length, PLATFORM_GAP) : GAP;
      const middle = queue.reduce((sum, { at }) => sum + at, 0) / queue.length;
      const length = (queue.length - 1) * gap;
      const tail = Math.min(middle - length / 2, GOAL - length);
      placed = placed.slice(0, first);
      const behind = placed.at(-1)?.at ?? -GAP;
      placed.push(...queue.map(({ seat }, place) => ({ seat, at: tail + place * gap })));
      if (tail - behind >= GAP) break;
    }
  }
  return placed.sort((one, other) => one.seat - other.seat).map(({ at }) => at);
}
