import type { ComponentChildren } from "preact";
import { Art, type Place } from "./art";
import { memo } from "./memo";
import { Cheek, Eye, Flat, Glow, Laugh, Line, oval, Pair, Solid, Sparkle } from "./shapes";

const SHEET =
  "M22 42C21 20 33 10 47 9Q53 2 64 3Q59 7 60 11C72 15 79 26 78 43C78 60 81 72 90 80Q93 87 84 88Q77 87 74 91Q68 98 61 92Q56 87 50 92Q43 98 36 92Q32 87 26 90Q15 93 16 84C20 70 22 58 22 42Z";

/** Arms that stick out of the sheet, named for the side of the picture that they are on. */
export const ARMS = {
  leftUp: "M26 50Q17 46 13 36C9 28 0 32 3 42Q7 61 25 69Z",
  rightUp: "M74 50Q83 46 87 36C91 28 100 32 97 42Q93 61 75 69Z",
  leftDown: "M26 51Q14 55 8 63C4 70 11 74 16 71L26 67Z",
  rightDown: "M74 51Q86 53 93 60C98 67 91 72 86 69L74 67Z",
};

/** The ghost without a face, in a box of 100, for scenes that need a pose of their own. */
export function Sheet({ arms = "", children }: { arms?: string; children: ComponentChildren }) {
  return (
    <>
      <Glow x={50} y={52} r={56} shade="moonglow" />
      {/* One outline goes under both shapes, so that no seam shows at the shoulders. */}
      <Line d={arms + SHEET} width={3.6} />
      <Flat d={arms} tone="sheet" />
      <Solid d={SHEET} tone="sheet" shade="cloth" line={0} />
      <Flat
        d="M33 68q0 12-5 21q4-1 7 2q2-11-2-23M54 74q1 8-1 16q4-2 7 1q0-10-6-17M70 67q3 12 5 22l4-1q-2-12-9-21"
        tone="stone"
        opacity={0.25}
      />
      <Line d="M79 70q2 7 8 12" tone="sheet" width={1.6} opacity={0.8} />
      {children}
    </>
  );
}

export const Blush = ({ x = 50, y = 48 }) => (
  <Pair x={x}>
    <Cheek x={x - 18} y={y} r={7} />
  </Pair>
);

const Eyes = ({ x = 50, y = 39, r = 4.9 }) => (
  <>
    <Eye x={x - 11} y={y} r={r} />
    <Eye x={x + 11} y={y} r={r} />
  </>
);

const MOODS = {
  happy: () => (
    <Sheet arms={ARMS.leftUp + ARMS.rightDown}>
      <Blush />
      <Eyes />
      <Line d="M34 28q4-3 8-1M58 27q4-2 8 1" width={1.4} opacity={0.55} />
      <Laugh x={50} y={48} r={7} />
    </Sheet>
  ),
  cheer: () => (
    <Sheet arms={ARMS.leftUp + ARMS.rightUp}>
      <Blush />
      <Line d="M33 39q6-9 12 0M55 39q6-9 12 0" width={3} />
      <Laugh x={50} y={45} r={10.5} />
      <Sparkle x={12} y={17} r={7} tone="gold" />
      <Sparkle x={87} y={14} r={8} tone="gold" />
      <Sparkle x={25} y={6} r={4} />
    </Sheet>
  ),
  oops: () => (
    <Sheet arms={ARMS.leftDown + ARMS.rightDown}>
      <Blush />
      <Eyes r={5.3} />
      <Line d="M33 28q4-4 9-4M67 28q-4-4-9-4" width={1.6} />
      <Line d="M41 52q3 4 6 1.5q3 4 6 0q4 2 6-2.5" />
      <Solid d="M79 15q10 10 4 14q-8 1-4-14Z" tone="blue-light" line={1.4} />
    </Sheet>
  ),
  hiding: () => (
    <Sheet>
      <Blush y={52} x={50} />
      <Pair>
        <Solid
          d="M21 60C8 54 15 41 30 33C42 26 52 38 44 45Q38 49 29 50"
          tone="sheet"
          shade="slab"
          line={1.8}
        />
        <Line d="M42 34l-5 3M45 39l-6 2.5" width={1.3} />
        <Line d="M33 25q5-4 10-2" width={1.5} opacity={0.55} />
      </Pair>
      <Laugh x={50} y={52} r={7.5} />
    </Sheet>
  ),
  thinking: () => (
    <Sheet arms={ARMS.leftDown}>
      <Blush x={52} y={46} />
      <Eyes x={54} y={35} />
      <Line d="M38 25q4-3 8-2M60 22q5-3 9 2" width={1.4} opacity={0.55} />
      <Line d="M50 47q5 3 9-1" />
      <Solid
        d="M73 61q-6 0-10-5C56 50 49 58 55 65Q62 74 74 73"
        tone="sheet"
        shade="slab"
        line={1.7}
      />
      <Solid d={oval(84, 24, 2.5) + oval(90, 11, 6)} tone="moonlight" line={1.4} />
    </Sheet>
  ),
  sleepy: () => (
    <Sheet>
      <Blush />
      <Line d="M33 41q6 6 12 0M55 41q6 6 12 0" width={2.4} />
      <Flat d={oval(50, 53, 2.6, 3.2)} />
      <Pair>
        <Line d="M29 59q7 4 14 3c7 0 7 9 0 10q-9 1-15-3" width={1.6} />
      </Pair>
      <Solid d="M26 24C30 2 56-3 70 2Q88 11 90 33Q82 24 74 22Z" tone="blue" />
      <Sparkle x={46} y={11} r={4} />
      <Sparkle x={64} y={10} r={5} />
      <Sparkle x={79} y={17} r={3} />
      <Solid d="M23 23q27-12 53 0q4 6-1 8q-25-10-51 0q-5-2-1-8Z" tone="parchment" />
      <Solid d={oval(90, 36, 5.5)} tone="gold" />
    </Sheet>
  ),
};

export type Mood = keyof typeof MOODS;

export const Ghost = memo(({ mood = "happy", ...place }: Place & { mood?: Mood }) => {
  return <Art {...place}>{MOODS[mood]()}</Art>;
});
