import { expect, test } from "vitest";
import { times } from "../../../art/shapes";
import { apart } from "./grid";
import { along, distanceOf, LAP, parked } from "./rail";

test("the rail runs round the rim without a break", () => {
  for (const step of times(1000)) {
    const [here, next] = [step, step + 1].map((part) => along((part * LAP) / 1000));
    expect(apart(here, next)).toBeCloseTo(LAP / 1000, 2);
    expect(Math.max(Math.abs(here.x - 50), Math.abs(here.y - 50))).toBeGreaterThan(42);
  }
});

test("on a track of any length, each space has a place of its own further on", () => {
  for (const track of times(100).map((index) => index + 1)) {
    const gaps = times(track).map((from) => distanceOf(from + 1, track) - distanceOf(from, track));
    expect(Math.min(...gaps)).toBeGreaterThan(2.9);
    expect(distanceOf(track, track)).toBeLessThan(LAP);
  }
});

test.each([8, 20, 100])("on a track of %i no car hides another or seems to pass it", (track) => {
  for (const spaces of [
    [0, 0, 0, 0],
    [1, 0, 0, 0],
    [3, 3, 3, 3],
    [3, 2, 2, 1],
    [track, track - 1, track - 1, track - 2],
  ]) {
    const cars = parked(spaces, track);
    expect(Math.min(...times(3).map((seat) => cars[seat] - cars[seat + 1]))).toBeGreaterThan(6);
    expect(cars[0]).toBeLessThan(LAP);
  }
});

test("a car with room stands on its space, and cars that share one stand round it", () => {
  const [alone, front, back] = parked([2, 5, 5], 8);
  expect(alone).toBe(distanceOf(2, 8));
  expect((front + back) / 2).toBeCloseTo(distanceOf(5, 8));
});
