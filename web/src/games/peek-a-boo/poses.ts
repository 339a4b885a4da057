/** Where the pieces are at the end of the present beat, and how they get there. */

import type { Stage } from "../../shell/game";
import { besideSpace, figureAt, ON_DISC, type Square } from "./geometry";
import type { PeekABoo } from "./shapes";

export interface FigurePose {
  /** The space that it stands on, or where it waits while it has none. */
  place: number | "aside" | "disc" | "passing";
  at: Square;
  motion?: "hop" | "glide" | "bump";
  from?: Square;
}

export interface TokenPose {
  space: number;
  face: string | null;
  motion?: "turn-up" | "collect" | "lay" | "laid";
}

const standing = (space: number): FigurePose => ({ place: space, at: figureAt(space) });
const aside = (space: number): FigurePose => ({ place: "aside", at: besideSpace(space) });
const onDisc: FigurePose = { place: "disc", at: ON_DISC };

export function figurePoses({ view, playing }: Stage<PeekABoo>): FigurePose[] {
  const ring = (spaces: number[], ...gone: number[]) =>
    spaces.filter((space) => !gone.includes(space)).map(standing);
  const gliding = (from: Square, pose: FigurePose) => ({ ...pose, from, motion: "glide" as const });
  const step = playing?.step;

  switch (step?.is) {
    case "hop":
    case "glide": {
      const { event } = playing as NonNullable<typeof playing>;
      if (!("origin" in event)) break;
      const moving = { ...standing(step.to), from: figureAt(step.from), motion: step.is };
      if (step.to !== event.target) {
        return [...ring(view.figures, event.origin), { ...moving, place: "passing" }];
      }
      const bumped = { ...aside(step.to), from: figureAt(step.to), motion: "bump" as const };
      return [
        ...ring(view.figures, event.origin, step.to),
        ...(event.blocked ? [bumped] : []),
        moving,
      ];
    }
    case "shift":
      return [...ring(view.figures), gliding(besideSpace(view.landing ?? 0), standing(step.to))];
    case "place":
      return [...ring(view.figures), gliding(ON_DISC, standing(step.to))];
    case "turn-up":
    case "collect":
      return ring(playing?.after.figures ?? []);
    case "to-disc":
      return [...ring(view.figures, step.space), gliding(figureAt(step.space), onDisc)];
    case "turn":
    case "child":
    case "no-reflection":
      return [...ring(view.figures, step.space), onDisc];
    case "from-disc":
      return [...ring(view.figures, step.space), gliding(ON_DISC, standing(step.space))];
  }
  return [
    ...ring(view.figures),
    ...(view.phase === "shift" ? [aside(view.landing ?? 0)] : []),
    ...(view.at_mirror ? [onDisc] : []),
  ];
}

export function tokenPoses({ view, playing }: Stage<PeekABoo>): TokenPose[] {
  const lying = view.tokens.map(({ space, token }) => ({ space, face: token }));
  const step = playing?.step;
  if (!step || !("token" in step)) return lying;
  const moving = { space: step.space, face: step.token, motion: step.is };
  return [...lying.filter(({ space }) => space !== step.space), moving];
}

/** Whether the event that is playing leaves or reaches a space. */
export function traceOf({ playing }: Stage<PeekABoo>, space: number): "from" | "to" | false {
  const event = playing?.event;
  if (event && "origin" in event)
    return space === event.target ? "to" : space === event.origin && "from";
  if (!event || !("space" in event) || event.space !== space) return false;
  return event.kind === "place" || event.kind === "lay" ? "to" : "from";
}
