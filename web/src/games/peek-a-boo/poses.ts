/** Where the pieces are at the end of the present beat, and how they get there. */

import type { Stage } from "../../shell/game";
import { besideSpace, figureAt, ON_DISC, type Square } from "./geometry";
import type { PeekABoo } from "./shapes";
import type { Travel, View } from "./wire";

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
const ON_THE_DISC: FigurePose = { place: "disc", at: ON_DISC };

const aside = ({ landing, figures }: View): FigurePose => ({
  place: "aside",
  at: besideSpace(landing ?? 0, figures),
});

const gliding = (from: Square, to: FigurePose): FigurePose => ({ ...to, from, motion: "glide" });

export function figurePoses({ view, playing }: Stage<PeekABoo>): FigurePose[] {
  if (!playing) return resting(view);
  const { step, event, after } = playing;
  const ringWithout = (...gone: number[]) =>
    view.figures.filter((space) => !gone.includes(space)).map(standing);

  switch (step.is) {
    case "hop":
    case "glide": {
      const { origin, target, blocked } = event as Travel;
      const moving = { ...standing(step.to), from: figureAt(step.from), motion: step.is };
      if (step.to !== target) return [...ringWithout(origin), { ...moving, place: "passing" }];
      const bumped: FigurePose = {
        ...aside({ ...after, landing: target }),
        from: figureAt(target),
        motion: "bump",
      };
      return [...ringWithout(origin, target), ...(blocked ? [bumped] : []), moving];
    }
    case "shift":
      return [...ringWithout(), gliding(aside(view).at, standing(step.to))];
    case "place":
      return [...ringWithout(), gliding(ON_DISC, standing(step.to))];
    case "turn-up":
    case "collect":
      return after.figures.map(standing);
    case "to-disc":
      return [...ringWithout(step.space), gliding(figureAt(step.space), ON_THE_DISC)];
    case "turn":
    case "child":
    case "no-reflection":
      return [...ringWithout(step.space), ON_THE_DISC];
    case "from-disc":
      return [...ringWithout(step.space), gliding(ON_DISC, standing(step.space))];
    default:
      return resting(view);
  }
}

function resting(view: View): FigurePose[] {
  const ring = view.figures.map(standing);
  if (view.phase === "shift") return [...ring, aside(view)];
  // If the moves run out in the middle of a shift, the figure that has no space is shown there too.
  const lifted = view.at_mirror || view.secrets?.figures.some(({ space }) => space === null);
  return lifted ? [...ring, ON_THE_DISC] : ring;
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
