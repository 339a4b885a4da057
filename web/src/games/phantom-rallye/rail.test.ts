import { expect, test } from "vitest";
import { times } from "../../art/shapes";
import { apart } from "./field";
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

test.each([8, 20, 100])("four cars on one space of %i all show", (track) => {
  const cars = parked([3, 3, 3, 3], track);
  expect(Math.min(...times(3).map((seat) => cars[seat] - cars[seat + 1]))).toBeGreaterThan(3);
  expect((cars[0] + cars[3]) / 2).toBeCloseTo(distanceOf(3, track));
});
