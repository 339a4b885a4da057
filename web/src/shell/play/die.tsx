import type { ComponentChildren } from "preact";
import { DieFace } from "../../art/die";
import { t } from "../messages";
import { Control } from "./controls";
import "./die.css";

/** How each side is turned from the front. */
const SIDES = ["Y(0deg)", "Y(90deg)", "Y(180deg)", "Y(270deg)", "X(90deg)", "X(270deg)"];

interface DieProps {
  /** What is drawn on each of the six sides. */
  faces: ComponentChildren[];
  /** The side that has been rolled, and its name. Without it the die stands on a corner. */
  rolled?: { side: number; label: string } | null;
  /** Whether it is still on its way there. */
  tumbling?: boolean;
  onRoll?: (() => void) | false;
}

export function Die({ faces, rolled, tumbling, onRoll }: DieProps) {
  const front = rolled?.side ?? 0;
  const look = tumbling ? "tumbling" : rolled ? "rolled" : "waiting";
  const label = rolled && !tumbling ? t("die.shows", { face: rolled.label }) : t("die.roll");
  return (
    <Control bare name="roll" class={`die ${look}`} label={label} onTap={onRoll}>
      <span class="die-cube">
        {SIDES.map((turn, side) => (
          <span class="die-side" key={turn} style={{ "--turn": `rotate${turn}` }}>
            <DieFace>{faces[(front + side) % faces.length]}</DieFace>
          </span>
        ))}
      </span>
    </Control>
  );
}
