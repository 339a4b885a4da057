import { useMemo } from "preact/hooks";
import { Art } from "../../../art/art";
import { Numeral } from "../../../art/numeral";
import { t } from "../../../device/language";
import { usePartialMove } from "../../../table/context";
import type { BoardState, Prompt } from "../../../table/game";
import { useHelper } from "../../../table/helpers/helpers";
import { Cancel, Control } from "../../../table/input/controls";
import { Die } from "../../../table/input/die";
import { Layout } from "../../../table/layout/layout";
import {
  AnyColourPicture,
  CrankPicture,
  DIE_FACES,
  JamPicture,
  LiftPicture,
  PlacePicture,
  RollOrCrankPicture,
  RollPicture,
} from "../art/pictures";
import { GoalFlag } from "../art/pieces";
import { Grid } from "../model/grid";
import { FACES, type GearColour, type PhantomRallye } from "../model/types";
import type { Preview } from "../model/wire";
import { poseOf } from "../staging/poses";
import { Board } from "./board";
import { Supplies } from "./supplies";

const CRANK = <CrankPicture />;
const FLAG = <GoalFlag />;

export function Screen({ state }: { state: BoardState<PhantomRallye> }) {
  const { legal, playing, options } = state;
  const grid = useMemo(() => new Grid(options.board), [options.board]);
  const [lifted, lift] = usePartialMove<string>();
  const preview = useHelper<Preview>("preview");
  const pose = { ...poseOf(state), lifted };
  if (preview) pose.run = { ...preview, is: "foreseen" };
  const tapFor = (move: string) => legal.includes(move) && (() => state.play(move));

  return (
    <Layout
      prompt={promptFor(state, grid.named(lifted ? [lifted] : [])[0]?.colour)}
      aside={<Supplies grid={grid} card={pose.card} spare={pose.spare} />}
      controls={
        <>
          <Die
            faces={DIE_FACES}
            rolled={pose.die && { side: FACES.indexOf(pose.die), label: t(`rallye.${pose.die}`) }}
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
      seatDetail={(seat) => <Progress space={pose.spaces[seat] ?? 0} track={options.track} />}
    >
      <Board state={state} grid={grid} pose={pose} onLift={lift} />
    </Layout>
  );
}

function promptFor(state: BoardState<PhantomRallye>, inHand?: GearColour): Prompt {
  const { view, legal, lastEvent } = state;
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
  if (lastEvent?.jam) return { picture: <JamPicture />, text: t("rallye.hint-stuck") };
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
