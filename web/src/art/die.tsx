import type { ComponentChildren } from "preact";
import { Art, type Place } from "./art";
import { memo } from "./memo";
import { box, Flat, Line, oval, Shine, Solid } from "./shapes";

/** Children draw in a box of 100 and should keep between 16 and 84. */
export const DieFace = memo(({ children, ...place }: Place & { children?: ComponentChildren }) => {
  return (
    <Art {...place}>
      <Solid d={box(3, 3, 94, 94, 22)} tone="parchment-deep" shade="slab" line={3} />
      <Flat d={box(8, 7, 83, 82, 19)} tone="cream" />
      <Shine d="M13 30q0-17 17-18" width={4} />
      {children}
    </Art>
  );
});

/** The places on a grid of three by three, in reading order, that each count takes. */
const LAYOUTS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Pips({ count }: { count: number }) {
  const r = count === 1 ? 14 : 9.5;
  return (
    <g>
      {LAYOUTS[count]?.map((place) => {
        const [x, y] = [29 + 21 * (place % 3), 28 + 21 * Math.floor(place / 3)];
        return (
          <g key={place}>
            <Flat d={oval(x, y, r)} />
            <Line d={`M${x + r * 0.65} ${y}q0 ${r * 0.65} ${-r * 0.65} ${r * 0.65}`} tone="stone" />
          </g>
        );
      })}
    </g>
  );
}
