import type { BoardState } from "../../../table/game";
import type { Face, MachineState, PhantomRallye } from "../model/types";
import type { Spare } from "../model/wire";

/** Where everything lies at the end of the beat that is playing. */
export interface Pose extends MachineState {
  gears: readonly string[];
  spare: Spare;
  die: Face | null;
  spaces: readonly number[];
}

export function poseOf({ view, playing }: BoardState<PhantomRallye>): Pose {
  const { card, gears, spare, die, scores } = view;
  const resting = { card, gears, spare, die, spaces: scores, party: view.ending === "goal" };
  if (!playing) return resting;

  const { event, step, after } = playing;
  const built = { ...resting, gears: after.gears, spare: after.spare };
  switch (event.kind) {
    case "card":
      if (step.is === "clear") return { ...resting, transition: "leaving" };
      if (step.is === "card") return { ...built, card: null };
      return { ...built, card: event.card, transition: "arriving" };
    case "place":
    case "move": {
      const from = event.origin ? `[name=${event.origin}]` : `[data-spare=${event.colour}]`;
      return { ...built, flying: { post: event.target, from } };
    }
    case "die":
    case "crank": {
      const rolled = { ...resting, die: event.kind === "die" ? event.face : null };
      if (!event.cranking || step.is === "tumble" || step.is === "rolled") return rolled;
      return {
        ...rolled,
        run: { ...event.cranking, is: step.is === "crank" ? "running" : "over" },
        spaces: scores.map((score, seat) =>
          step.is === "hop" && seat === step.seat ? step.space : score,
        ),
      };
    }
    default:
      return resting;
  }
}
