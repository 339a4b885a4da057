import { Art, type Place } from "./art";
import { At, Cheek, Eye, Flat, Glow, Laugh, Line, oval, Solid, Sparkle } from "./shapes";

const SHEET =
  "M22 42C21 20 33 9 49 9Q54 3 63 4Q59 7 60 11C72 15 79 26 78 43C78 60 81 72 89 82Q91 88 83 88Q77 87 74 91Q68 98 61 92Q56 87 50 92Q43 98 36 92Q32 87 26 90Q15 93 16 84C20 70 22 58 22 42Z";

/** A corner of the sheet. Its shoulder has no outline, so it grows out of the body. */
function Arm({ x, y, turn, flip }: { x: number; y: number; turn: number; flip?: boolean }) {
  return (
    <At x={x} y={y} turn={turn} flip={flip}>
      <Solid d="M0-7C-7-6-11-7-15-6C-23-4-21 5-14 7Q-7 9 0 8" tone="sheet" shade="slab" />
    </At>
  );
}

const Eyes = ({ x = 50, y = 39, r = 4.8 }) => (
  <>
    <Eye x={x - 11} y={y} r={r} />
    <Eye x={x + 11} y={y} r={r} />
  </>
);

/** How far each arm is raised in degrees, if it sticks out at all, and the face. */
const MOODS = {
  happy: {
    arms: [38, -30],
    face: () => (
      <>
        <Eyes />
        <Line d="M34 29q4-3 8-1M58 28q4-2 8 1" width={1.4} opacity={0.55} />
        <Laugh x={50} y={48} r={7} />
      </>
    ),
  },
  cheer: {
    arms: [52, 52],
    face: () => (
      <>
        <Line d="M33 39q6-9 12 0M55 39q6-9 12 0" width={3} />
        <Laugh x={50} y={45} r={10.5} />
        <Sparkle x={11} y={19} r={7} tone="gold" />
        <Sparkle x={88} y={15} r={8} tone="gold" />
        <Sparkle x={24} y={6} r={4} />
      </>
    ),
  },
  oops: {
    arms: [-48, -48],
    face: () => (
      <>
        <Eyes y={40} r={5.4} />
        <Line d="M33 30q6 0 9-5M67 30q-6 0-9-5" width={1.8} />
        <Flat d={oval(50, 55, 4, 5)} />
        <Flat d={oval(50, 57.5, 2.4, 1.6)} tone="blush" />
        <Solid d="M81 16q9 11 3 14q-8 1-3-14Z" tone="blue-light" line={1.4} />
      </>
    ),
  },
  hiding: {
    arms: [],
    face: () => (
      <>
        <Solid d="M22 52Q24 40 33 33C43 26 53 38 45 45Q38 52 35 62" tone="sheet" shade="slab" />
        <Solid d="M78 52Q76 40 67 33C57 26 47 38 55 45Q62 52 65 62" tone="sheet" shade="slab" />
        <Line d="M41 32l-4 5M46 37l-5 4M59 32l4 5M54 37l5 4" width={1.4} />
        <Line d="M33 25q5-4 10-2M57 23q5-2 10 2" width={1.6} opacity={0.6} />
        <Laugh x={50} y={53} r={6.5} />
      </>
    ),
  },
  thinking: {
    arms: [-40],
    face: () => (
      <>
        <Eyes x={53} y={37} />
        <Line d="M37 28h8M59 25q5-4 9 1M47 51q4-3 9-1" />
        <Solid d="M77 58Q69 59 62 55C53 52 50 62 58 67Q66 73 77 72" tone="sheet" shade="slab" />
        <Solid d={oval(84, 23, 2.5) + oval(90, 11, 5.5)} tone="moonlight" line={1.4} />
      </>
    ),
  },
  sleepy: {
    arms: [-58, -58],
    face: () => (
      <>
        <Line d="M33 41q6 6 12 0M55 41q6 6 12 0" width={2.6} />
        <Flat d={oval(50, 54, 3, 3.6)} />
        <Solid d="M26 24C30 2 56-3 70 3Q88 11 90 33Q82 24 74 22Z" tone="blue" />
        <Line d="M42 7q5 4 5 10M58 4q5 6 4 13M74 9q2 5 0 8" tone="blue-light" width={3} />
        <Solid d="M23 23q27-12 53 0q4 6-1 8q-25-10-51 0q-5-2-1-8Z" tone="parchment" />
        <Solid d={oval(90, 36, 5.5)} tone="gold" />
      </>
    ),
  },
};

export type Mood = keyof typeof MOODS;

export function Ghost({ mood = "happy", ...place }: Place & { mood?: Mood }) {
  const [left, right]: (number | undefined)[] = MOODS[mood].arms;
  return (
    <Art {...place}>
      <Glow x={50} y={52} r={54} shade="moonglow" />
      {left !== undefined && <Arm x={26} y={56} turn={left} />}
      {right !== undefined && <Arm x={75} y={56} turn={-right} flip />}
      <Solid d={SHEET} tone="sheet" shade="cloth" />
      <Flat
        d="M33 68q-1 12-4 19q4-1 6 2q1-10-2-21M54 73q1 8-1 15q4-2 7 1q-1-9-6-16M70 66q3 12 4 22l4-2q-2-11-8-20"
        tone="stone"
        opacity={0.3}
      />
      <Line d="M71 24q5 8 4.5 20q0 22 8 36" tone="sheet" width={1.6} opacity={0.8} />
      <Cheek x={31} y={48} r={7} />
      <Cheek x={69} y={48} r={7} />
      {MOODS[mood].face()}
    </Art>
  );
}
