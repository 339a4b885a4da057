import { Candle } from "../../../art/candle";
import { Icon } from "../../../art/icons";
import { t } from "../../../device/language";
import { usePartialMove } from "../../../table/context";
import type { BoardState } from "../../../table/game";
import { Notebook } from "../../../table/helpers/helpers";
import { Cancel, Control, Yes } from "../../../table/input/controls";
import { Die } from "../../../table/input/die";
import { Layout } from "../../../table/layout/layout";
import { DieSide, LayPicture, TakePicture } from "../art/pictures";
import { NotebookPage } from "../helpers/notebook";
import { COLOURS, candleName, faceName } from "../model/labels";
import { Taps } from "../model/taps";
import type { Face, PeekABoo } from "../model/types";
import type { Notebook as Notes } from "../model/wire";
import { Board } from "./board";
import { promptFor } from "./prompts";
import { Holdings } from "./seat";

const FACES: Face[] = [1, "ghost", 2, "ghost", 3, "ghost"];
const SIDES = FACES.map((face, side) => <DieSide key={side} face={face} />);

export function Screen({ state }: { state: BoardState<PeekABoo> }) {
  const [made, setMade] = usePartialMove<string[]>();
  const taps = new Taps(state.legal, made ?? [], setMade, state.play);
  return (
    <Layout
      prompt={promptFor(state, taps)}
      controls={
        <>
          {made && <Cancel onTap={() => setMade(null)} />}
          {taps.on("yes") ? <Yes onTap={taps.on("yes")} /> : <Controls state={state} taps={taps} />}
        </>
      }
      aside={
        <Notebook<Notes> isSecret={(notes) => notes.rests_on_secret}>
          {(notes) => <NotebookPage {...notes} />}
        </Notebook>
      }
      seatDetail={(seat) => <Holdings state={state} seat={seat} />}
    >
      <Board state={state} taps={taps} />
    </Layout>
  );
}

function Controls({ state, taps }: { state: BoardState<PeekABoo>; taps: Taps }) {
  const { view, legal, playing } = state;
  const seat = view.seats[view.turn ?? 0];

  switch (legal.length > 0 && view.phase) {
    case "last-token": {
      const token = view.tokens.find(({ space }) => space === view.landing)?.token ?? "";
      return (
        <>
          <Control name="take" label={t("boo.take")} onTap={taps.on("take")}>
            <TakePicture token={token} />
          </Control>
          <Control name="leave" label={t("boo.leave")} onTap={taps.on("leave")}>
            <Icon name="next" />
          </Control>
        </>
      );
    }
    case "name":
    case "guess": {
      const offered = COLOURS.filter(
        (colour) => view.phase === "name" || legal[0]?.includes(colour),
      );
      return offered.map((colour) => (
        <Control
          key={colour}
          name={colour}
          class="boo-candle"
          label={candleName(colour)}
          onTap={taps.on(colour)}
        >
          <Candle colour={colour} />
        </Control>
      ));
    }
    case "lay":
      return (
        seat && (
          <Control
            name="lay-all"
            label={t("boo.lay-all")}
            onTap={() => state.play(...legal.slice(0, seat.tokens.length))}
          >
            <LayPicture symbol={seat.symbol} />
          </Control>
        )
      );
  }

  const face = playing?.event.kind === "die" ? playing.event.face : view.die;
  if (!face && view.phase !== "roll" && view.phase !== "die") return null;
  return (
    <>
      <Die
        faces={SIDES}
        rolled={face && { side: FACES.indexOf(face), label: faceName(face) }}
        tumbling={playing?.step.is === "tumble"}
        onRoll={taps.on("roll")}
      />
      {taps.on("stop") && (
        <Control name="stop" class="quiet" label={t("boo.stop")} onTap={taps.on("stop")}>
          <Icon name="next" />
        </Control>
      )}
    </>
  );
}
