/** The ways in to the puzzles. All else of them is loaded when it is asked for. */

import { Art } from "../art/art";
import { Ghost } from "../art/ghost";
import { box, Glow, Line, Solid } from "../art/shapes";
import { Crank, Gear } from "../games/phantom-rallye/art";
import * as api from "../shell/api";
import { t } from "../shell/messages";
import { Notice } from "../shell/pages/notice";
import { linkTo } from "../shell/router";
import { useLoaded } from "../shell/ui/use-loaded";
import "./entrance.css";

/** The game whose machine the puzzles are played on. */
export const PUZZLES_GAME = "phantom-rallye";

const load = () => Promise.all([import("./index"), api.puzzles()]);
let loaded: Awaited<ReturnType<typeof load>> | undefined;

export function PuzzlesPage({ id }: { id?: string }) {
  const { value = loaded, error } = useLoaded(async () => (loaded ??= await load()));
  if (!value) return <Notice error={error} />;
  const [{ PuzzlePages }, book] = value;
  return <PuzzlePages book={book} id={id} />;
}

const TOY = (
  <Art>
    <Glow x={50} y={46} r={50} />
    <Gear colour="yellow" x={27} y={6} size={44} />
    <Crank x={3} y={33} size={44} />
    <Gear colour="green" x={52} y={33} size={44} />
    <Ghost mood="cheer" x={60} y={2} size={40} />
    <Solid d={box(2, 69, 96, 30, 5)} tone="wood" shade="slab" />
    <Line d="M8 72.5h84" tone="wood-light" />
    <Solid d={box(6, 75, 88, 21, 4)} tone="parchment" shade="slab" line={1.5} />
  </Art>
);

/** A wind-up toy that stands by the game's box. */
export function PuzzleToy() {
  return (
    <a class="trinket puzzle-toy" {...linkTo({ page: "puzzles" })}>
      {TOY}
      <b>{t("puzzles.toy")}</b>
    </a>
  );
}
