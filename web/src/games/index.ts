/** The one list of games, in the order of the shelf. */

import type { Box } from "../shell/game";
import { Cover as PeekABooCover } from "./peek-a-boo/cover";
import { Cover as PeekAndPushCover } from "./peek-and-push/cover";
import { Cover as PhantomRallyeCover } from "./phantom-rallye/cover";

export const BOXES: Box[] = [
  {
    name: "peek-a-boo",
    title: "boo.title",
    blurb: "boo.blurb",
    age: 5,
    Cover: PeekABooCover,
    load: () => import("./peek-a-boo"),
  },
  {
    name: "phantom-rallye",
    title: "rallye.title",
    blurb: "rallye.blurb",
    age: 6,
    Cover: PhantomRallyeCover,
    load: () => import("./phantom-rallye"),
  },
  {
    name: "peek-and-push",
    title: "push.title",
    blurb: "push.blurb",
    age: 7,
    Cover: PeekAndPushCover,
    load: () => import("./peek-and-push"),
  },
];
