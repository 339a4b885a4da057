import { t } from "../../../device/language";
import type { Grid, Post } from "./grid";
import type { MachineState } from "./types";
import type { Plan } from "./wire";

export const postName = (post: string) => post.toUpperCase();

export function planName({ crank, ghosts }: Plan): string {
  return t("rallye.plan", { crank: postName(crank), ghosts: ghosts.map(postName) });
}

/** All that can be seen at a post: its colour, what is on it, and the wheels next to it. */
export function postLabel(post: Post, grid: Grid, machine: MachineState): string {
  const { card, gears = [], run } = machine;
  const holds =
    post.name === card?.crank
      ? "crank"
      : card?.ghosts.includes(post.name)
        ? "ghost"
        : gears.includes(post.name)
          ? "gear"
          : "free";
  const wheels = grid.named(card ? [card.crank, ...card.ghosts, ...gears] : []);
  const posts = grid.beside(post, wheels).map(({ name }) => postName(name));
  const foreseen = run?.is === "foreseen" && run.waves.flat().includes(post.name);
  const wave = run?.is === "over" && run.waves.find((each) => each.includes(post.name));
  return [
    t(`rallye.post-${holds}`, { post: postName(post.name), colour: t(`rallye.${post.colour}`) }),
    posts.length > 0 && t("rallye.next-to", { posts, count: posts.length }),
    foreseen && t(run.jammed ? "rallye.would-jam" : "rallye.would-turn"),
    wave && grid.beside(post, grid.named(wave)).length > 0 && t("rallye.clashes"),
  ]
    .filter(Boolean)
    .join(" ");
}
