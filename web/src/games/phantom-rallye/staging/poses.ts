import type { BoardState } from "../../../table/game";
import type { CrankRun, Face, MachineState, PhantomRallye } from "../model/types";
import type { Event, Spare } from "../model/wire";

/** Where everything lies at the end of the beat that is playing. */
export interface Pose extends MachineState {
  gears: readonly string[];
  spare: Spare;
  die: Face | null;
  spaces: readonly number[];
  won: boolean;
}

/** What stays to be seen of the crank's last turn: the one that won, or a jam that still stands. */
function aftermath(event: Event | null): CrankRun | null {
  if (event?.phase === "over" && "cranking" in event && event.cranking) {
    return { ...event.cranking, is: "over" };
  }
  return event?.jam ? { waves: event.jam, jammed: true, ghosts: [], is: "over" } : null;
}

export function poseOf({ view, lastEvent, playing }: BoardState<PhantomRallye>): Pose {
  const { card, gears, spare, die, scores } = view;
  const [run, won] = [aftermath(lastEvent), view.ending === "goal"];
  const resting = { card, gears, spare, die, spaces: scores, run, won };
  if (!playing) return resting;

  const { event, step, after } = playing;
  const built = { ...resting, gears: after.gears, spare: after.spare, run: aftermath(event) };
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
