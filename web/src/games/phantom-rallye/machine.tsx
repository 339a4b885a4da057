/** The posts and wheels of any board. It needs no game: only a square size container to fill. */

import { useMemo } from "preact/hooks";
import { Art } from "../../art/art";
import { Glow, Line, Solid, Sparkle } from "../../art/shapes";
import { placed } from "../../shell/play/controls";
import type { Field, Post } from "./field";
import { Plate } from "./plate";
import { TEETH_A_BEAT, TEETH_A_WAVE, TOOTH_DEGREES, teethToTurn } from "./teeth";
import { type RiderMood, Wheel } from "./wheel";
import type { Plan, Preview } from "./wire";
import "./machine.css";
import "./cranking.css";

/** What the crank does, and whether that is foreseen, going on or over. */
export interface Run extends Preview {
  is: "foreseen" | "running" | "over";
}

export interface MachineProps {
  field: Field;
  card?: Plan | null;
  gears?: readonly string[];
  run?: Run | null;
  /** The post whose gear is in the player's hand. */
  lifted?: string | null;
  /** The gear on its way to a post, and a selector for where it set off. */
  flying?: { post: string; from: string };
  /** All the wheels are coming or going. */
  scene?: "arriving" | "leaving";
  /** The ghosts cheer, whatever turns. */
  party?: boolean;
}

export function Machine(props: MachineProps) {
  const { field, card, gears = [], run, lifted, flying, scene, party } = props;
  const plate = useMemo(
    () => (
      <span class="plate">
        <Plate field={field} />
      </span>
    ),
    [field],
  );
  const purple = card ? [card.crank, ...card.ghosts] : [];
  const waves = run?.waves ?? [];
  return (
    <div
      class={`rallye-machine ${run ? `${run.is} ${run.jammed ? "jammed" : "free"}` : ""} ${scene ?? ""}`}
      style={{
        "--teeth": teethToTurn(waves.length),
        "--tooth-angle": `${TOOTH_DEGREES}deg`,
        "--tooth-time": `calc(var(--beat) / ${TEETH_A_BEAT})`,
      }}
    >
      {plate}
      {field.named([...purple, ...gears]).map((post) => (
        <Wheel
          key={`${card?.number} ${post.name}`}
          post={post}
          pitch={field.pitch}
          colour={purple.includes(post.name) ? "purple" : post.colour}
          wave={waves.findIndex((wave) => wave.includes(post.name))}
          crank={post.name === card?.crank}
          ghost={card?.ghosts.includes(post.name) ? moodOf(post, run, party) : undefined}
          lifted={post.name === lifted}
          comesFrom={post.name === flying?.post ? flying.from : undefined}
        />
      ))}
      {run && <Contacts field={field} run={run} />}
    </div>
  );
}

function moodOf({ name }: Post, run: MachineProps["run"], party?: boolean): RiderMood {
  if (party) return "cheer";
  if (run?.ghosts.includes(name)) return run.is === "foreseen" ? "happy" : "cheer";
  return run?.is === "over" && run.jammed ? "oops" : "sleepy";
}

const SPARK = (
  <Art>
    <Glow x={50} y={50} r={50} shade="halo" />
    <Sparkle x={50} y={50} r={46} tone="gold" />
    <Sparkle x={50} y={50} r={32} tone="sheet" />
  </Art>
);

const CLASH = (
  <Art>
    <Solid
      d="M50 8l9 20l21-8l-7 21l20 9l-20 9l7 21l-21-8l-9 20l-9-20l-21 8l7-21L7 50l20-9l-7-21l21 8Z"
      tone="cream"
      line={4}
    />
    <Line d="M39 39l22 22M61 39L39 61" tone="red" width={9} />
  </Art>
);

/** A spark wherever one wave hands the motion to the next, or a clash where two wheels fight. */
function Contacts({ field, run }: { field: Field; run: Run }) {
  if (!run.jammed && run.is !== "running") return null;
  const waves = run.waves.map((wave) => field.named(wave));
  return (
    <>
      {waves.flatMap((wave, index) =>
        field.pairs(wave, run.jammed ? wave : (waves[index + 1] ?? [])).map(([one, other]) => (
          <span
            key={one.name + other.name}
            class={run.jammed ? "clash" : "spark"}
            style={{
              ...placed({
                x: (one.x + other.x) / 2,
                y: (one.y + other.y) / 2,
                size: field.pitch * 0.7,
              }),
              "--wait": index * TEETH_A_WAVE,
            }}
          >
            {run.jammed ? CLASH : SPARK}
          </span>
        )),
      )}
    </>
  );
}
