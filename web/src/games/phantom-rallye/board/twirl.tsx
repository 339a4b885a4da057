/** A cheering ghost in parts, so that it can turn as a round thing does. */

import { Art } from "../../../art/art";
import { ARMS } from "../../../art/ghost";
import { At, box, Cheek, Flat, Glow, Laugh, Line, Pair, Solid, Wash } from "../../../art/shapes";
import { Later } from "../../../ui/later";
import "./twirl.css";

/** The same from every side. */
const SHEET =
  "M22 42C21 20 34 10 50 10S79 20 78 42C78 60 81 72 87 82Q88 92 76 89Q70 98 61 93Q56 89 50 94Q44 89 39 93Q30 98 24 89Q12 92 13 82C19 72 22 60 22 42Z";
const CURL = "M43 13Q50 0 64 2Q58 7 59 14Z";

const FOLDS = (
  <Flat
    d="M41 68q0 12-4 22l6 3q2-12-2-25M58 72q1 9 0 18l6 2q0-11-6-20"
    tone="stone"
    opacity={0.3}
  />
);

/** The face, and the back with its patch. */
const SIDES = [
  <>
    <Pair>
      <Cheek x={34.5} y={48} r={6} />
    </Pair>
    <Line d="M34 39q6-9 12 0M54 39q6-9 12 0" width={3} />
    <Laugh x={50} y={45} r={10.5} />
    {FOLDS}
  </>,
  <>
    <At x={50} y={52} turn={-10}>
      <Solid d={box(-11, -10, 22, 20, 4)} tone="blue-light" shade="slab" line={1.6} />
      <Line d="M-4-13v6M4-13v6M-4 7v6M4 7v6M-14 0h6M8 0h6" width={1.5} />
    </At>
    {FOLDS}
  </>,
];

export const TWIRLING_GHOST = (
  <>
    <span class="twirl-limbs">
      <Art>
        <Solid d={ARMS.leftUp + ARMS.rightUp + CURL} tone="sheet" shade="slab" line={1.8} />
      </Art>
    </span>
    <span class="twirl-sheet">
      <Art>
        <Glow x={50} y={52} r={56} shade="moonglow" />
        <Solid d={SHEET} tone="sheet" shade="cloth" line={1.8} />
        <Wash d={SHEET} shade="barrel" opacity={0.45} />
      </Art>
    </span>
    <Later frames={1}>
      {SIDES.map((side, half) => (
        <span key={half} class="twirl-side" style={{ "--side": `${half * 180}deg` }}>
          <Art>{side}</Art>
        </span>
      ))}
    </Later>
  </>
);
