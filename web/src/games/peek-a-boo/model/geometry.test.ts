import { expect, test } from "vitest";
import { besideSpace, figureAt, SPACES, stoneAt, tokenAt } from "./geometry";

const gap = (one, other) =>
  Math.hypot(one.x - other.x, one.y - other.y) - (one.size + other.size) / 2;

test.each(SPACES)("a figure bumped off space %i covers no figure and no stone", (space) => {
  const ring = SPACES.flatMap((each) => [figureAt(each), stoneAt(each)]);
  expect(Math.min(...ring.map((thing) => gap(besideSpace(space), thing)))).toBeGreaterThan(0);
});

test.each(SPACES)(
  "a figure bumped off space %i leaves the middle of every token in sight",
  (space) => {
    const middles = SPACES.map((each) => ({ ...tokenAt(each), size: tokenAt(each).size / 2 }));
    expect(Math.min(...middles.map((middle) => gap(besideSpace(space), middle)))).toBeGreaterThan(
      0,
    );
  },
);
