import { Candle } from "../../art/candle";
import { Icon } from "../../art/icons";
import type { Stage } from "../../shell/game";
import { t } from "../../shell/messages";
import { useHalfMove } from "../../shell/play/context";
import { Cancel, Control, Yes } from "../../shell/play/controls";
import { Die } from "../../shell/play/die";
import { Notebook } from "../../shell/play/helpers";
import { Layout } from "../../shell/play/layout";
import { DieSide, LayPicture, TakePicture } from "./art/pictures";
import { Board } from "./board";
import { NotebookPage } from "./notebook";
import { promptFor } from "./prompts";
import { Holdings } from "./seat";
import type { Face, PeekABoo } from "./shapes";
import { Taps } from "./taps";
import type { Notebook as Notes } from "./wire";
import { COLOURS, candleName, faceName } from "./words";

const FACES: Face[] = [1, "ghost", 2, "ghost", 3, "ghost"];
const SIDES = FACES.map((face, side) => <DieSide key={side} face={face} />);

export function Table({ stage }: { stage: Stage<PeekABoo> }) {
  const [made, setMade] = useHalfMove<string[]>();
  const taps = new Taps(stage.legal, made ?? [], setMade, stage.play);
  return (
    <Layout
      prompt={promptFor(stage, taps)}
      controls={
        <>
          {made && <Cancel onTap={() => setMade(null)} />}
          {taps.on("yes") ? <Yes onTap={taps.on("yes")} /> : <Controls stage={stage} taps={taps} />}
        </>
      }
      aside={
        <Notebook<Notes> isSecret={(notes) => notes.rests_on_secret}>
          {(notes) => <NotebookPage {...notes} />}
        </Notebook>
      }
      seatDetail={(seat) => <Holdings stage={stage} seat={seat} />}
    >
      <Board stage={stage} taps={taps} />
    </Layout>
  );
}

function Controls({ stage, taps }: { stage: Stage<PeekABoo>; taps: Taps }) {
  const { view, legal, playing } = stage;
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
            onTap={() => stage.play(...legal.slice(0, seat.tokens.length))}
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
