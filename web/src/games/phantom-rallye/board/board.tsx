import { useMemo } from "preact/hooks";
import { t } from "../../../device/language";
import { useBeat, useTableContext } from "../../../table/context";
import type { BoardState } from "../../../table/game";
import { Spot } from "../../../table/input/controls";
import { Stations } from "../art/rim";
import type { Grid } from "../model/grid";
import { postLabel } from "../model/labels";
import type { PhantomRallye } from "../model/types";
import type { Pose } from "../staging/poses";
import { Bat } from "./bat";
import { Cars } from "./cars";
import { Case } from "./case";
import { Machine } from "./machine";
import { PlanCard } from "./supplies";
import "./board.css";

interface BoardProps {
  state: BoardState<PhantomRallye>;
  grid: Grid;
  pose: Pose;
  onLift(post: string | null): void;
}

export function Board({ state, grid, pose, onLift }: BoardProps) {
  const { legal, playing, options } = state;
  const beat = useBeat();
  const { pointing } = useTableContext();
  const { lifted, run } = pose;
  const { step, event } = playing ?? {};
  const stations = useMemo(() => <Stations track={options.track} />, [options.track]);
  const build = event?.kind === "place" || event?.kind === "move" ? event : null;
  const festive = pose.won || (run?.is === "over" && run.ghosts.length > 0);

  const tapFor = (post: string) => {
    if (post === lifted) return () => onLift(null);
    const building = lifted ? `move ${lifted} to ${post}` : `place ${post}`;
    const move = post === pose.card?.crank ? "crank" : building;
    if (legal.includes(move)) return () => state.play(move);
    const movable = legal.some((each) => each.startsWith(`move ${post} `));
    return movable && (() => onLift(post));
  };

  return (
    <div class="rallye-board">
      <p class="unseen">{t(`rallye.lattice-${options.board.lattice}`)}</p>
      <Case festive={festive} />
      <Machine grid={grid} {...pose} beat={beat} />
      <span class="stations">{stations}</span>
      {grid.posts.map((post) => (
        <Spot
          key={post.name}
          name={post.name}
          class={pose.gears.includes(post.name) ? "geared" : ""}
          at={{ ...post, size: grid.pitch }}
          label={postLabel(post, grid, pose)}
          chosen={post.name === lifted}
          trace={post.name === build?.target ? "to" : post.name === build?.origin && "from"}
          onTap={tapFor(post.name)}
          // A lesson points at one thing, and that is the crank's control.
          unmarked={post.name === lifted || (pointing && post.name === pose.card?.crank)}
        />
      ))}
      <Cars
        players={state.players}
        spaces={pose.spaces}
        track={options.track}
        hopping={step?.is === "hop" ? step.seat : null}
      />
      {step?.is === "card" && event?.kind === "card" && (
        <span class="dealt" style={beat}>
          <PlanCard grid={grid} card={event.card} />
        </span>
      )}
      {step?.is === "bat" && <Bat />}
    </div>
  );
}
