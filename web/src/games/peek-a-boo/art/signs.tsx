import { Art, type Place } from "../../../art/art";
import { box, Flame, Line, oval, Solid } from "../../../art/shapes";

export const QuestionMark = (place: Place) => (
  <Art {...place}>
    <Solid d={oval(50, 50, 44)} tone="cream" shade="slab" line={5} />
    <Line d="M35 38c0-20 32-19 30 1c-1 10-15 9-15 20M50 76v.1" tone="velvet" width={12} />
  </Art>
);

export const Cross = (place: Place) => (
  <Art {...place}>
    <Solid d={oval(50, 50, 44)} tone="cream" shade="slab" line={5} />
    <Line d="M33 33l34 34M67 33L33 67" tone="danger" width={13} />
  </Art>
);

export const Tick = (place: Place) => (
  <Art {...place}>
    <Solid d={oval(50, 50, 44)} tone="success" line={5} />
    <Line d="M29 52l15 16l28-33" tone="cream" width={13} />
  </Art>
);

/** A candle whose colour is still to be found: a cloth hangs over it. */
export const HiddenCandle = (place: Place) => (
  <Art {...place}>
    <Solid d={box(16, 82, 68, 12, 6)} tone="brass" shade="barrel" />
    <Solid
      d="M31 38q19-10 38 0q2 24 10 44q-6 8-14 3q-8 6-15 1q-8 5-15-1q-8 5-14-3q8-20 10-44Z"
      tone="sheet"
      shade="cloth"
    />
    <Line d="M39 52q-1 16-4 26M51 58v20M61 50q2 16 5 28" tone="sheet-deep" />
    <Line d="M50 36v-7" />
    <Flame x={50} y={31} scale={1.15} />
  </Art>
);
