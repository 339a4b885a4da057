/** Where the pieces are at the end of the present beat, and how they get there. */

import type { BoardState } from "../../../table/game";
import { besideSpace, figureAt, ON_DISC, type Square } from "../model/geometry";
import type { PeekABoo } from "../model/types";
import type { Travel, View } from "../model/wire";

export interface FigurePose {
  /** The space that it stands on, or where it waits while it has none. */
  place: number | "aside" | "disc" | "passing";
  at: Square;
  motion?: "hop" | "glide" | "bump";
  from?: Square;
  /** Its space before the event, or null if it had none. Left out, it has not moved. */
  origin?: number | null;
}

export interface TokenPose {
  space: number;
  face: string | null;
  /** It lies face down, but the game is over and its face is shown all the same. */
  unveiled?: boolean;
  motion?: "turn-up" | "collect" | "lay" | "laid";
}

const standing = (space: number): FigurePose => ({ place: space, at: figureAt(space) });
const ON_THE_DISC: FigurePose = { place: "disc", at: ON_DISC };

const aside = (space: number | null): FigurePose => ({
  place: "aside",
  at: besideSpace(space ?? 0),
});

const gliding = (from: Square, to: FigurePose): FigurePose => ({ ...to, from, motion: "glide" });

export function figurePoses({ view, playing }: BoardState<PeekABoo>): FigurePose[] {
  if (!playing) return resting(view);
  const { step, event, after } = playing;
  const ringWithout = (...gone: number[]) =>
    view.figures.filter((space) => !gone.includes(space)).map(standing);

  switch (step.is) {
    case "hop":
    case "glide": {
      const { origin, target, blocked } = event as Travel;
      const moving = { ...standing(step.to), from: figureAt(step.from), motion: step.is, origin };
      if (step.to !== target) return [...ringWithout(origin), { ...moving, place: "passing" }];
      const bumped: FigurePose = {
        ...aside(target),
        from: figureAt(target),
        motion: "bump",
        origin: target,
      };
      return [...ringWithout(origin, target), ...(blocked ? [bumped] : []), moving];
    }
    case "shift":
      return [
        ...ringWithout(),
        { ...gliding(aside(view.landing).at, standing(step.to)), origin: null },
      ];
    case "place":
      return [...ringWithout(), { ...gliding(ON_DISC, standing(step.to)), origin: null }];
    case "turn-up":
    case "collect":
      return after.figures.map(standing);
    case "to-disc":
      return [
        ...ringWithout(step.space),
        gliding(figureAt(step.space), { ...ON_THE_DISC, origin: step.space }),
      ];
    case "turn":
    case "child":
    case "no-reflection":
      return [...ringWithout(step.space), { ...ON_THE_DISC, origin: step.space }];
    case "from-disc":
      return [...ringWithout(step.space), gliding(ON_DISC, standing(step.space))];
    default:
      return resting(view);
  }
}

/** Who is under a figure's sheet, once the game is over. */
export function underSheet({ view, playing }: BoardState<PeekABoo>, { place, origin }: FigurePose) {
  const landed = playing?.step.is === "turn-up" || playing?.step.is === "collect";
  // The last move's view shows every secret, which must wait until that move has been played out.
  const secrets = view.secrets && (landed ? playing.after : view).secrets;
  const space = origin !== undefined ? origin : typeof place === "number" ? place : null;
  return secrets?.figures.find((figure) => figure.space === space);
}

function resting(view: View): FigurePose[] {
  const ring = view.figures.map(standing);
  if (view.phase === "shift") return [...ring, aside(view.landing)];
  // If the moves run out in the middle of a shift, the figure that has no space is shown there too.
  const lifted = view.at_mirror || view.secrets?.figures.some(({ space }) => space === null);
  return lifted ? [...ring, ON_THE_DISC] : ring;
}

export function tokenPoses({ view, playing }: BoardState<PeekABoo>): TokenPose[] {
  const lying = view.tokens.map(({ space, token, face_up }) => ({
    space,
    face: token,
    unveiled: token !== null && !face_up,
  }));
  const step = playing?.step;
  if (!step || !("token" in step)) return lying;
  const moving = { space: step.space, face: step.token, motion: step.is };
  return [...lying.filter(({ space }) => space !== step.space), moving];
}

/** Whether the event that is playing leaves or reaches a space. */
export function traceOf({ playing }: BoardState<PeekABoo>, space: number): "from" | "to" | false {
  const event = playing?.event;
  if (event && "origin" in event)
    return space === event.target ? "to" : space === event.origin && "from";
  if (!event || !("space" in event) || event.space !== space) return false;
  return event.kind === "place" || event.kind === "lay" ? "to" : "from";
}
