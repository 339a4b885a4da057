import { Art } from "../../../art/art";
import { Flat, Glow, oval, Shine, Solid } from "../../../art/shapes";
import { Emblem } from "../../../art/symbols";
import { useBeat } from "../../../table/context";
import "./bat.css";

const CRATERS = oval(66, 27, 8, 7) + oval(27, 62, 7, 8) + oval(77, 52, 4) + oval(54, 79, 6, 4);

/** The bat crosses the moon. It is one drawing cut in three, so that its wings can beat. */
export const Bat = () => (
  <div style={useBeat()}>
    <span class="moon">
      <Art>
        <Glow x={50} y={50} r={72} shade="moonglow" />
        <Solid d={oval(50, 50, 42)} tone="glow" shade="cloth" line={0} />
        <Flat d={CRATERS} tone="brass" opacity={0.25} />
        <Shine d="M16 40A36 36 0 0 1 40 16" width={1.6} />
      </Art>
    </span>
    <span class="bat">
      {["left", "right", "body"].map((part) => (
        <span key={part} class={`bat-${part}`}>
          <Emblem symbol="bat" />
        </span>
      ))}
    </span>
  </div>
);
