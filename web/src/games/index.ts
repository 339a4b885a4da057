/** The one list of games, in the order of the shelf. */

import type { Box } from "../shell/game";
import { Cover as PeekAndPushCover } from "./peek-and-push/cover";

export const BOXES: Box[] = [
  {
    name: "peek-and-push",
    title: "push.title",
    blurb: "push.blurb",
    age: 7,
    Cover: PeekAndPushCover,
    load: () => import("./peek-and-push"),
  },
];
