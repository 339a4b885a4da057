import { Art, type Place } from "../../../art/art";
import { memo } from "../../../art/memo";
import { At, Cheek, Eye, Flat, Line, oval, Pair, Shine, Solid, Wash } from "../../../art/shapes";

const SHEET =
  "M24 38C23 17 35 7 47 6q5-5 13-4q-4 3-3 6c13 3 20 14 19 30q1 28 10 48q0 8-10 6q-8 7-17 2q-9 6-18 0q-9 5-17-2q-10 2-10-6q9-20 10-48Z";
const ARM = "M26 47Q15 50 9 59c-3 7 4 10 9 7l8-4Z";

/** The sheet alone, as it looks from any side. The candle under it shines through. */
export const Costume = memo((place: Place) => (
  <Art {...place}>
    <Pair>
      <Solid d={ARM} tone="sheet" shade="cloth" line={2.4} />
    </Pair>
    <Solid d={SHEET} tone="sheet" shade="cloth" line={2.4} />
    <Wash d={oval(50, 70, 23)} shade="glow" opacity={0.5} />
    <Flat
      d="M32 62q-1 18-7 29l6 3q3-14 1-32M57 74q2 10 2 19l6 2q-2-12-8-21M70 58q2 20 7 33l5-1q-7-14-12-32"
      tone="stone"
      opacity={0.3}
    />
    <Shine d="M31 28q3-12 14-15" width={3} />
  </Art>
));

export const CostumeFace = memo((place: Place) => (
  <Art {...place}>
    <Pair>
      <Cheek x={33} y={46} r={7} />
    </Pair>
    <Eye x={39.5} y={36} r={5.2} />
    <Eye x={60.5} y={36} r={5.2} />
    <Line d="M44 48q6 7 12 0" width={2.8} />
  </Art>
));

/** The stars that a bumped figure sees. */
export const Dizziness = () => (
  <Art>
    <Line d="M22 14C8 2 92-10 82 10" tone="glow" width={2.5} />
    {[22, 52, 83].map((x) => (
      <At key={x} x={x} y={x === 52 ? -3 : 12}>
        <Solid d="M0-12Q2-2 12 0Q2 2 0 12Q-2 2-12 0Q-2-2 0-12Z" tone="gold" shade="slab" />
      </At>
    ))}
  </Art>
);

/** A figure takes nothing that could tell it from the other three. */
export const Figure = (place: Place) => (
  <Art {...place}>
    <Costume />
    <CostumeFace />
  </Art>
);
