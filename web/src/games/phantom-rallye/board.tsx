import { useMemo } from "preact/hooks";
import type { Stage } from "../../shell/game";
import { t } from "../../shell/messages";
import { Spot } from "../../shell/play/controls";
import { BAT } from "./bat";
import { Cars } from "./cars";
import { Case } from "./case";
import type { Field } from "./field";
import { Machine } from "./machine";
import type { Present } from "./present";
import { Stations } from "./rim";
import type { PhantomRallye } from "./shapes";
import { PlanCard } from "./supplies";
import { postLabel } from "./words";
import "./board.css";

interface BoardProps {
  stage: Stage<PhantomRallye>;
  field: Field;
  now: Present;
  onLift(post: string): void;
}

export function Board({ stage, field, now, onLift }: BoardProps) {
  const { legal, playing, options } = stage;
  const { lifted, run } = now;
  const { step, event } = playing ?? {};
  const stations = useMemo(() => <Stations track={options.track} />, [options.track]);
  const build = event?.kind === "place" || event?.kind === "move" ? event : null;
  const festive = now.party || (run?.is === "over" && run.ghosts.length > 0);

  const tapFor = (post: string) => {
    const move = lifted ? `move ${lifted} to ${post}` : `place ${post}`;
    if (legal.includes(move)) return () => stage.play(move);
    const movable = post !== lifted && legal.some((each) => each.startsWith(`move ${post} `));
    return movable && (() => onLift(post));
  };

  return (
    <div class="rallye-board">
      <p class="unseen">{t(`rallye.lattice-${options.board.lattice}`)}</p>
      <Case festive={festive} />
      <Machine field={field} {...now} />
      <span class="stations">{stations}</span>
      {field.posts.map((post) => (
        <Spot
          key={post.name}
          name={post.name}
          class={now.gears.includes(post.name) ? "geared" : ""}
          at={{ ...post, size: field.pitch }}
          label={postLabel(post, field, now)}
          chosen={post.name === lifted}
          trace={post.name === build?.target ? "to" : post.name === build?.origin && "from"}
          onTap={tapFor(post.name)}
        />
      ))}
      <Cars
        players={stage.players}
        spaces={now.spaces}
        track={options.track}
        hopping={step?.is === "hop" ? step.seat : null}
      />
      {step?.is === "card" && event?.kind === "card" && (
        <span class="dealt">
          <PlanCard field={field} card={event.card} />
        </span>
      )}
      {step?.is === "bat" && BAT}
    </div>
  );
}
