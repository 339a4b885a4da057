import { useMemo } from "preact/hooks";
import { Art } from "../../art/art";
import { Numeral } from "../../art/numeral";
import type { Prompt, Stage } from "../../shell/game";
import { t } from "../../shell/messages";
import { useHalfMove } from "../../shell/play/context";
import { Cancel, Control } from "../../shell/play/controls";
import { Die } from "../../shell/play/die";
import { useHelper } from "../../shell/play/helpers";
import { Layout } from "../../shell/play/layout";
import { GoalFlag } from "./art";
import { Board } from "./board";
import { Field } from "./field";
import {
  AnyColourPicture,
  CrankPicture,
  DIE_FACES,
  LiftPicture,
  PlacePicture,
  RollOrCrankPicture,
  RollPicture,
} from "./pictures";
import { present } from "./present";
import { FACES, type GearColour, type PhantomRallye } from "./shapes";
import { Supplies } from "./supplies";
import type { Preview } from "./wire";

const CRANK = <CrankPicture />;
const FLAG = <GoalFlag />;

export function Table({ stage }: { stage: Stage<PhantomRallye> }) {
  const { legal, playing, options } = stage;
  const field = useMemo(() => new Field(options.board), [options.board]);
  const [lifted, lift] = useHalfMove<string>();
  const preview = useHelper<Preview>("preview");
  const now = { ...present(stage), lifted };
  if (preview) now.run = { ...preview, is: "foreseen" };
  const tapFor = (move: string) => legal.includes(move) && (() => stage.play(move));

  return (
    <Layout
      prompt={promptFor(stage, field.named(lifted ? [lifted] : [])[0]?.colour)}
      aside={<Supplies field={field} card={now.card} spare={now.spare} />}
      controls={
        <>
          <Die
            faces={DIE_FACES}
            rolled={now.die && { side: FACES.indexOf(now.die), label: t(`rallye.${now.die}`) }}
            tumbling={playing?.step.is === "tumble"}
            onRoll={tapFor("roll")}
          />
          {lifted ? (
            <Cancel onTap={() => lift(null)} />
          ) : (
            <Control
              name="crank"
              class="rallye-crank"
              label={t("rallye.crank")}
              onTap={tapFor("crank")}
            >
              {CRANK}
            </Control>
          )}
        </>
      }
      seatDetail={(seat) => <Progress space={now.spaces[seat] ?? 0} track={options.track} />}
    >
      <Board stage={stage} field={field} now={now} onLift={lift} />
    </Layout>
  );
}

function promptFor({ view, legal }: Stage<PhantomRallye>, inHand?: GearColour): Prompt {
  const { die, phase } = view;
  if (inHand) {
    return { picture: <PlacePicture colour={inHand} />, text: t("rallye.put"), followsUp: true };
  }
  if (die === "bat") return { picture: <AnyColourPicture />, text: t("rallye.any-colour") };
  if (die && die !== "arrow") {
    return legal[0]?.startsWith("move")
      ? { picture: <LiftPicture colour={die} />, text: t(`rallye.lift-${die}`) }
      : { picture: <PlacePicture colour={die} />, text: t(`rallye.place-${die}`) };
  }
  if (phase !== "built" || !legal.includes("crank")) {
    return { picture: <RollPicture />, text: t("rallye.roll") };
  }
  const picture = legal.includes("roll") ? <RollOrCrankPicture /> : CRANK;
  return { picture, text: t("rallye.roll-or-crank") };
}

function Progress({ space, track }: { space: number; track: number }) {
  return (
    <span class="rallye-progress" role="img" aria-label={t("rallye.space", { space, track })}>
      <Art viewBox="0 0 30 30">
        <Numeral value={space} x={15} y={15} height={space > 99 ? 13 : 19} tone="text" />
      </Art>
      <span
        class="line"
        style={{ "--share": space / track, "--notches": track > 20 ? 1 : track }}
      />
      {FLAG}
    </span>
  );
}
