import { expect, test } from "vitest";
import { Grid } from "./grid";

test("blank lines, white space and case in a board's posts mean nothing", () => {
  const { posts } = new Grid({ lattice: "square", posts: "\r\n . r\tY \r\n\n\tgB .\n" });
  expect(posts.map(({ name, colour }) => `${name} ${colour}`)).toEqual([
    "b1 red",
    "c1 yellow",
    "a2 green",
    "b2 blue",
  ]);
});

test("on a triangle lattice the even rows sit half a step to the right", () => {
  const grid = new Grid({ lattice: "triangle", posts: "RRR\nRRR\nRRR" });
  const beside = (name) => grid.beside(grid.named([name])[0], grid.posts).map((p) => p.name);
  expect(beside("b2")).toEqual(["b1", "c1", "a2", "c2", "b3", "c3"]);
  expect(beside("a3")).toEqual(["a2", "b3"]);
});

test.each(["square", "triangle"])("the largest %s board stays inside the track", (lattice) => {
  const { posts, pitch } = new Grid({ lattice, posts: "RYGBRYGBRY\n".repeat(10) });
  const reach = posts.flatMap(({ x, y }) => [x, y]).map((part) => Math.abs(part - 50) + pitch / 2);
  expect(posts.at(-1).name).toBe("j10");
  expect(Math.max(...reach)).toBeLessThan(40);
});
