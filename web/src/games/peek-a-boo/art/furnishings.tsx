/* What stands round the hall's floor. The fireplace, armchair, chest and armour are the mirrors' secret. */
import { Taper } from "../../../art/castle";
import {
  At,
  box,
  Cheek,
  Flat,
  Line,
  oval,
  Pair,
  Rod,
  Shadow,
  Shine,
  Solid,
} from "../../../art/shapes";

/** Tied back on both sides of a `Window`. */
export const Curtains = () => (
  <>
    <Pair x={0}>
      <Solid
        d="M-68-8h52Q-20 60-52 92q12 30 8 66q-14 8-28 0Z"
        tone="velvet"
        shade="fold"
        line={3}
      />
      <Line d="M-36 0q-4 50-22 86M-60 102q4 26 0 52" tone="velvet-deep" width={3} />
      <Rod d="M-70 90q10 8 20 3" tone="gold" width={5} />
    </Pair>
    <Rod d="M-74-8H74" tone="brass" width={6} line={2.5} />
  </>
);

/** A wall clock, 85 high above the origin. It is nearly midnight. */
export const Clock = () => (
  <>
    <Flat d={box(-12, -76, 32, 70, 12)} tone="night-deep" opacity={0.45} />
    <Solid d={box(-11, -52, 22, 46, 2)} tone="wood" shade="barrel" line={1.4} />
    <Solid d={box(-6.5, -44, 13, 30, 6)} tone="night-deep" shade="slab" line={1} />
    <Line d="M0-43l1.5 19" tone="brass" width={1.4} />
    <Solid d={oval(1.5, -22, 4)} tone="gold" line={0.8} />
    <Solid d="M-14-11h28q0 7-10 9l-4 6l-4-6q-10-2-10-9Z" tone="wood" shade="barrel" line={1.4} />
    <Solid d="M-16-48v-17c0-21 32-21 32 0v17Q0-45-16-48Z" tone="wood-light" line={1.4} />
    <Solid d={oval(0, -63, 12.5)} tone="brass" line={1} />
    <Solid d={oval(0, -63, 10)} tone="parchment" shade="slab" line={0.8} />
    <Line d="M0-71v8l-4-4M7.5-63h0M-7.5-63h0M0-55.5h0" width={1.5} />
    <Solid d={oval(0, -83, 2.8)} tone="gold" line={1} />
  </>
);

/** 80 high to its flames, standing on the origin. */
export const Candelabrum = () => (
  <>
    <Shadow x={0} y={0} r={22} />
    <Rod d="M-15-52c0 16 30 16 30 0M0-58V-8" tone="brass" width={3} line={1.3} />
    <Solid d="M-13 0q3-6 10-9h6q7 3 10 9Q0 4-13 0Z" tone="brass" shade="barrel" line={1.3} />
    <Solid d={oval(0, -40, 3.6) + oval(0, -24, 4.2, 3)} tone="gold" line={1.2} />
    {[-15, 0, 15].map((x) => (
      <At key={x} x={x} y={x ? -53 : -60} scale={0.6}>
        <Taper />
        <Solid d="M-11-1h22q-2 8-11 8t-11-8Z" tone="brass" shade="barrel" />
      </At>
    ))}
  </>
);

/** Asleep on a cushion that lies on the origin. */
export const Cat = () => (
  <>
    <Shadow x={0} y={4} r={36} />
    <Solid d="M-28-12q28-8 56 0q-3 7 2 15q-30 8-60 0q5-8 2-15Z" tone="velvet" line={1.4} />
    <Line d="M-27 0q27 7 54 0" tone="gold" width={1.2} />
    <Solid d="M-14-6C-18-34 24-36 23-12Q22-2-14-6Z" tone="pumpkin" line={1.4} />
    <Line d="M3-28l-1 6M10-27l-2 6M17-23l-3 4" tone="wood" width={2} />
    <Rod d="M21-10Q18-1 2-4" tone="pumpkin" width={5} line={1.3} />
    <Solid d="M-22-17l-1-12l8 5h6l8-5l-1 12c5 17-25 17-20 0Z" tone="pumpkin" line={1.4} />
    <Flat d={oval(-12, -9, 5, 3.4)} tone="cream" />
    <Pair x={-12}>
      <Cheek x={-19} y={-11} r={3} />
      <Line d="M-19-15q2.5 2.5 5 0M-12-11q0 3-2.5 2" width={1.1} />
    </Pair>
    <Shine d="M-18-20l3-1.5" width={1.3} />
  </>
);
