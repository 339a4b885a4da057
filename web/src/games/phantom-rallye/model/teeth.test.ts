import { describe, expect, test } from "vitest";
import { times } from "../../../art/shapes";
import { Grid } from "./grid";
import { outline, type Point, TEETH, TEETH_A_WAVE, TOOTH_DEGREES, teethToTurn } from "./teeth";

function inside([x, y]: Point, corners: Point[]) {
  const crossings = corners.filter(([ax, ay], index) => {
    const [bx, by] = corners.at(index - 1) as Point;
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

/** Two wheels that have turned so far, the second at `offset` from the first. */
function overlap(first: number, second: number, [dx, dy]: Point) {
  const one = outline(first);
  const other = outline(second).map(([x, y]): Point => [x + dx, y + dy]);
  return one.some((corner) => inside(corner, other)) || other.some((corner) => inside(corner, one));
}

describe.each([
  ["square", 4],
  ["triangle", 6],
] as const)("on a %s lattice", (lattice, count) => {
  const grid = new Grid({ lattice, posts: "RRR\nRRR\nRRR" });
  const middle = grid.posts[4];
  const offsets = grid
    .beside(middle, grid.posts)
    .map(({ x, y }) => [x - middle.x, y - middle.y].map((part) => (part * 100) / grid.pitch));

  test("a wheel has all its neighbours at one pitch", () => {
    expect(offsets.map((offset) => Math.round(Math.hypot(...offset)))).toEqual(
      Array(count).fill(100),
    );
  });

  test("the teeth of neighbours never overlap while they turn opposite ways", () => {
    for (const offset of offsets) {
      const clashes = times(2 * TOOTH_DEGREES).filter((half) =>
        overlap(half / 2, -half / 2 + TEETH_A_WAVE * TOOTH_DEGREES, offset),
      );
      expect(clashes).toEqual([]);
    }
  });

  test("they interlock, so that neither can turn a quarter of a tooth without the other", () => {
    for (const offset of offsets) {
      for (const turned of times(TOOTH_DEGREES)) {
        expect(overlap(turned + TOOTH_DEGREES / 4, -turned, offset)).toBe(true);
        expect(overlap(turned - TOOTH_DEGREES / 4, -turned, offset)).toBe(true);
      }
    }
  });
});

test("the crank makes whole turns, and the last wave at least half a turn", () => {
  for (const waves of times(20).map((index) => index + 1)) {
    expect(teethToTurn(waves) % TEETH).toBe(0);
    expect(teethToTurn(waves) - (waves - 1) * TEETH_A_WAVE).toBeGreaterThanOrEqual(TEETH / 2);
  }
});
