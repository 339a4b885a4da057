import type { GameModule, Shapes, Stage } from "../shell/game";
import type { Scene } from "../shell/play/director";
import { Performance } from "../shell/play/performance";
import { playersOf } from "../shell/players";
import type { Table } from "../shell/wire";
import type { Exhibit } from "./exhibit";

type Moment<G extends Shapes> = Pick<Stage<G>, "options" | "view"> &
  Partial<Pick<Stage<G>, "playing" | "legal">>;

function Still({ game, moment }: { game: GameModule; moment: Moment<Shapes> }) {
  const { view, playing = null, legal = [] } = moment;
  const scene: Scene = {
    ...moment,
    playing,
    legal,
    players: playersOf(view.scores.map(() => ({ kind: "person" }))),
    version: 0,
    turn: typeof view.actor === "number" ? view.actor : null,
    table: { moves_left: 1000 } as Table,
    mine: [0],
    online: true,
    trouble: null,
    idle: !playing,
    tip: null,
    pause: playing?.lasts === "until-tapped" ? { kind: "beat" } : null,
    play: () => undefined,
    resume: () => undefined,
    helper: () => Promise.resolve(null),
    inPrivate: () => undefined,
  };
  return (
    <div class="still">
      <Performance scene={scene} game={game} title="" />
    </div>
  );
}

/** One moment of a game as a whole phone screen, for a game's exhibits. */
export function still<G extends Shapes>(
  label: string,
  game: GameModule<G>,
  moment: Moment<G>,
): Exhibit["items"][number] {
  return { label, width: 360, height: 640, node: <Still game={game} moment={moment} /> };
}

/** The moment of one of the beats that stage a frame. */
export function beatOf<G extends Shapes>(
  game: GameModule<G>,
  options: G["options"],
  frame: Omit<Parameters<GameModule<G>["beats"]>[0], "version">,
  index = 0,
): Moment<G> {
  const players = playersOf(frame.before.scores.map(() => ({ kind: "person" })));
  const numbered = { ...frame, version: 0 };
  const beat = game.beats(numbered, { options, players })[index];
  return { options, view: frame.before, playing: beat && { ...numbered, ...beat } };
}
