import { useEffect, useState } from "preact/hooks";
import { turning } from "../games/phantom-rallye/beats";
import type { Field, Post } from "../games/phantom-rallye/field";
import * as api from "../shell/api";
import { settings } from "../shell/settings";
import { type Sound, sound } from "../shell/sound";
import { complain } from "../shell/ui/toast";
import { keep, progressOf } from "./progress";
import type { Sheet, Trial } from "./wire";

/** What is going on at the machine. A tap on a post cuts any of it short. */
export type Moment =
  | { is: "resting" | "asking" }
  | { is: "placing" | "short-of"; post: Post }
  | { is: "running"; trial: Trial; beat: number }
  | { is: "over"; trial: Trial };

const RESTING: Moment = { is: "resting" };
const FLIGHT_MS = 500;
const VERDICT_SOUNDS: Record<Trial["stars"], Sound> = { 0: "miss", 1: "collect", 2: "win" };

/** The gears that were left on a puzzle, as far as they can be built on it as it is today. */
function gearsLeftOn({ id, card, box }: Sheet, field: Field): string[] {
  const spare = { ...box };
  const purple = [card.crank, ...card.ghosts];
  return [...new Set(progressOf(id).gears)].filter((name) => {
    const [post] = field.named([name]);
    return post && !purple.includes(name) && spare[post.colour]-- > 0;
  });
}

/** The gears that the player has built, and what comes of cranking them. */
export function useAttempt(sheet: Sheet, field: Field) {
  const { id } = sheet;
  const [gears, setGears] = useState(() => gearsLeftOn(sheet, field));
  const [moment, setMoment] = useState<Moment>(RESTING);
  const beats = moment.is === "running" || moment.is === "over" ? turning(moment.trial) : [];
  const beat = (beats[0]?.lasts ?? FLIGHT_MS) * settings.value.pace;

  useEffect(() => {
    let timer: number | undefined;
    // Only a moment that is still the present one leads to the next.
    const then = (next: Moment) => setMoment((now) => (now === moment ? next : now));

    if (moment.is === "placing") {
      timer = setTimeout(then, beat, RESTING);
    } else if (moment.is === "asking") {
      api.crankPuzzle(id, gears).then(
        (trial) => {
          if (trial.stars > progressOf(id).stars) keep(id, { stars: trial.stars });
          then({ is: "running", trial, beat: 0 });
        },
        (error) => {
          complain(error);
          then(RESTING);
        },
      );
    } else if (moment.is === "running") {
      const playing = beats[moment.beat];
      sound(playing?.sound ?? VERDICT_SOUNDS[moment.trial.stars]);
      if (playing) timer = setTimeout(then, beat, { ...moment, beat: moment.beat + 1 });
      else then({ is: "over", trial: moment.trial });
    }
    return () => clearTimeout(timer);
  }, [moment]);

  const build = (built: string[], next: Moment = RESTING) => {
    keep(id, { gears: built });
    setGears(built);
    setMoment(next);
  };
  return { gears, moment, beat, build, setMoment };
}
