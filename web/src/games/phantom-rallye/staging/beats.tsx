import { Ghost } from "../../../art/ghost";
import { times } from "../../../art/shapes";
import { Emblem } from "../../../art/symbols";
import { t } from "../../../device/language";
import type { Beat, Frame, GameSetup, Prompt } from "../../../table/game";
import { nameOf } from "../../../table/players";
import { CrankPicture, JamPicture } from "../art/pictures";
import { planName, postName } from "../model/labels";
import { TEETH_A_BEAT, teethToTurn } from "../model/teeth";
import type { PhantomRallye } from "../model/types";
import type { Cranking, Die, Preview } from "../model/wire";

type Beats = Beat<PhantomRallye>[];
type Played = Frame<PhantomRallye>;

export function beats(frame: Played, setup: GameSetup<PhantomRallye>): Beats {
  const { event, before } = frame;
  const name = nameOf(setup.players, event.kind === "die" ? event.seat : event.actor);
  switch (event.kind) {
    case "card": {
      const prompt = { picture: <Ghost mood="sleepy" />, text: t("rallye.new-card") };
      const clear: Beats = [{ step: { is: "clear" }, lasts: 700, sound: "slide", prompt }];
      return [
        ...(before.card ? clear : []),
        { step: { is: "card" }, lasts: 1500, sound: "flip", prompt },
        {
          step: { is: "drop" },
          lasts: 1100,
          sound: "ghost",
          announce: planName(event.card),
          prompt,
        },
      ];
    }
    case "roll":
      return [];
    case "stop":
      return [{ step: { is: "rolled" }, lasts: 500, announce: t("rallye.stopped", { name }) }];
    case "die":
      return [...die(event, frame, name), ...crank(event.cranking, frame, name)];
    case "place":
    case "move": {
      const announce = t(event.origin ? "rallye.moved" : "rallye.placed", {
        name,
        from: postName(event.origin ?? ""),
        to: postName(event.target),
      });
      return [{ step: { is: "build" }, lasts: 700, sound: "glide", announce }];
    }
    case "crank":
      return crank(event.cranking, frame, name);
  }
}

function die({ face }: Die, { after }: Played, name: string): Beats {
  const announce = t("rallye.rolled", { name, face: t(`rallye.${face}`) });
  const tumble: Beats[0] = { step: { is: "tumble" }, lasts: 800, sound: "roll", announce };
  if (face === "arrow") {
    const prompt = { picture: <CrankPicture />, text: t("rallye.arrow-cranks") };
    return [tumble, { step: { is: "rolled" }, lasts: 700, prompt }];
  }
  if (face !== "bat") return [tumble];
  const text = t(after.phase === "build" ? "rallye.bat-helps" : "rallye.bat-ends");
  const prompt = { picture: <Emblem symbol="bat" />, text };
  return [tumble, { step: { is: "bat" }, lasts: 1500, sound: "bat", announce: text, prompt }];
}

function crank(cranking: Cranking | null, { before }: Played, name: string): Beats {
  if (!cranking) return [];
  const { seat, waves, jammed, ghosts, spaces } = cranking;
  const watch = { picture: <CrankPicture />, text: t("rallye.watch") };
  const turns = turning(cranking).map((beat, index) => ({
    ...beat,
    announce: index === 0 ? t("rallye.cranks", { name }) : undefined,
    prompt: watch,
  }));

  const prompt = verdict(cranking);
  const reach = t("rallye.reaches", { posts: waves.flat().map(postName) });
  const start = before.scores[seat] ?? 0;
  const arrives = t("rallye.drives", { name, count: spaces, space: start + spaces });
  return [
    ...turns,
    {
      step: { is: "verdict" },
      lasts: spaces ? 800 : 1500,
      sound: spaces ? (ghosts.length > 1 ? "collect" : "giggle") : "miss",
      announce: jammed ? prompt.text : `${prompt.text} ${reach}`,
      prompt,
    },
    ...times(spaces).map((hop): Beats[0] => ({
      step: { is: "hop", seat, space: start + hop + 1 },
      lasts: 600,
      sound: "step",
      announce: hop === spaces - 1 ? arrives : undefined,
      prompt,
    })),
  ];
}

/** The beats, all equally long, for which the wheels turn or strain. */
export function turning({ waves, jammed }: Preview): (Beats[0] & { lasts: number })[] {
  return times(jammed ? 1 : teethToTurn(waves.length) / TEETH_A_BEAT).map(() => ({
    step: { is: "crank" },
    lasts: jammed ? 1000 : 620,
    sound: jammed ? "jam" : "crank",
  }));
}

/** Why a turn of the crank earned nothing. */
export function setback({ jammed, ghosts }: Preview): Prompt {
  if (jammed) return { picture: <JamPicture />, text: t("rallye.jammed") };
  const text = t(ghosts.length > 0 ? "rallye.not-all" : "rallye.none-turn");
  return { picture: <Ghost mood="sleepy" />, text };
}

function verdict(cranking: Cranking): Prompt {
  const { repaired, ghosts, spaces } = cranking;
  if (spaces === 0) return setback(cranking);
  const text = repaired ? t("rallye.repaired") : t("rallye.some-turn", { count: ghosts.length });
  return { picture: <Ghost mood="cheer" />, text };
}
