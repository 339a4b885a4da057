/* What a win is celebrated with. */

import { Art, type Place } from "./art";
import { memo } from "./memo";
import { Flat, Glow, Line, oval, Pair, Shine, Solid, Sparkle } from "./shapes";

export const Crown = memo((place: Place) => {
  return (
    <Art {...place}>
      <Glow x={50} y={54} r={50} />
      <Solid d="M22 66C14 26 86 26 78 66Z" tone="velvet" />
      <Solid
        d="M19 76L9 35Q22 54 32 53Q44 46 50 22Q56 46 68 53Q78 54 91 35L81 76Z"
        tone="gold"
        line={2.5}
      />
      <Pair>
        <Solid d={oval(9, 32, 5.5)} tone="brass-light" />
        <Solid d={oval(29, 64, 3.8)} tone="blue" line={1.5} />
      </Pair>
      <Solid d={oval(50, 18, 6.5)} tone="brass-light" />
      <Solid d="M50 46l8 11l-8 11l-8-11Z" tone="red" line={1.6} />
      <Solid
        d="M18 72q32 6 64 0q7 7 0 14q-32 7-64 0q-7-7 0-14Z"
        tone="sheet"
        shade="cloth"
        line={2.5}
      />
      <Line d="M26 79v2M42 81v2M58 81v2M74 79v2" width={2.6} />
      <Shine d="M17 51l3 14M48 37l-4 8" />
      <Sparkle x={76} y={19} r={7} />
      <Sparkle x={26} y={22} r={4.5} />
    </Art>
  );
});

const SCRAPS = [
  "M50 6l13 29l31 3l-23 22l6 31l-27-16l-27 16l6-31L6 38l31-3Z",
  "M22 10q40-6 34 26q-4 18 26 16l-4 38q-54 4-48-32q3-16-16-14Z",
  oval(50, 50, 28),
  "M22 24q30 6 52-8l8 56q-24 16-54 10Z",
];
const PAPERS = ["gold", "velvet-light", "green", "blue-light", "pumpkin", "purple-light", "cream"];

/** One scrap of confetti. Any index will do: 28 in a row are all different. */
export const Confetto = memo(({ index, ...place }: Place & { index: number }) => {
  return (
    <Art {...place}>
      <Flat d={SCRAPS[index % SCRAPS.length] ?? ""} tone={PAPERS[index % PAPERS.length]} />
    </Art>
  );
});
