/* The castle's animals, as busts in a box of 100. */
import { Cheek, Eye, Flat, Laugh, Line, oval, Pair, Rod, Shine, Solid, Sparkle } from "./shapes";

export const SHOULDERS = "M14 104C15 80 32 73 50 73S85 80 86 104Z";

function Gaze({ y, apart = 12, r = 4 }: { y: number; apart?: number; r?: number }) {
  return (
    <>
      <Pair>
        <Cheek x={43 - apart} y={y + 9} />
      </Pair>
      <Eye x={50 - apart} y={y} r={r} />
      <Eye x={50 + apart} y={y} r={r} />
    </>
  );
}

function Snout({ y, tone = "ink" }: { y: number; tone?: string }) {
  return (
    <>
      <Line d={`M43 ${y + 6}q4 4 7-1q3 5 7 1M50 ${y + 5}v-3`} width={1.6} />
      <Solid d={`M46 ${y - 1}q4-2 8 0q0 3-4 4.5q-4-1.5-4-4.5Z`} tone={tone} line={1.2} />
    </>
  );
}

export function Bow({ y, tone }: { y: number; tone: string }) {
  return (
    <>
      <Pair>
        <Solid d={`M50 ${y}l-13-7q-4 7 0 14Z`} tone={tone} line={1.6} />
      </Pair>
      <Solid d={oval(50, y, 3.5)} tone={tone} line={1.6} />
    </>
  );
}

export const Cat = () => (
  <>
    <Solid d={SHOULDERS} tone="purple" />
    <Pair>
      <Solid d="M23 49Q15 34 19 20Q33 23 41 35Z" tone="flame" />
      <Flat d="M25 41q-3-7-2-15q7 3 11 9Z" tone="blush" />
    </Pair>
    <Solid
      d="M50 30C69 30 79 42 80 55l4 5l-5 2l2 5l-6 1C64 83 36 83 25 68l-6-1l2-5l-5-2l4-5C21 42 31 30 50 30Z"
      tone="flame"
    />
    <Flat d={oval(50, 67, 14, 10)} tone="parchment" />
    <Line d="M44 40l1 5M50 40v7M56 40l-1 5" tone="wood" width={2.4} />
    <Gaze y={55} apart={14} r={4.4} />
    <Snout y={62} tone="blush" />
    <Pair>
      <Line d="M31 65l-17 1M32 69l-14 5" width={1} />
    </Pair>
    <Solid d="M30 33q22-11 44 2q-20 7-44-2Z" tone="purple" />
    <Solid d="M39 31Q42 12 54 7q9-2 14 7q-6-2-8 1l5 17q-13 3-26-1Z" tone="purple" />
    <Line d="M42 28q10 3 20 1" tone="gold" width={3.5} />
    <Sparkle x={50} y={86} r={8} tone="gold" />
  </>
);

export const Owl = () => (
  <>
    <Solid
      d="M18 104Q15 80 23 66Q12 48 22 32Q16 24 18 16Q27 22 35 22Q50 16 65 22Q73 22 82 16Q84 24 78 32Q88 48 77 66Q85 80 82 104Z"
      tone="wood"
    />
    <Flat d={oval(50, 92, 21, 22)} tone="parchment-deep" />
    <Line
      d="M39 89q3 4 6 0M55 89q3 4 6 0M47 93q3 4 6 0M43 26q2 3 4 0M53 26q2 3 4 0M48 31q2 3 4 0"
      tone="wood-deep"
      width={1.5}
    />
    <Pair>
      <Flat d="M50 39C38 22 18 36 22 53C25 68 43 69 50 62Z" tone="parchment" />
      <Cheek x={30} y={61} />
      <Solid d={oval(36, 47, 11)} tone="sheet" shade="cloth" />
      <Rod d={`${oval(36, 47, 11.5)}M48 45h2`} tone="gold" width={1.6} line={0.8} />
    </Pair>
    <Eye x={37.5} y={47} r={5.4} />
    <Eye x={62.5} y={47} r={5.4} />
    <Solid d="M44 57q6-6 12 0q-1 7-6 11q-5-4-6-11Z" tone="flame" line={1.6} />
    <Bow y={78} tone="red" />
  </>
);

export const Fox = () => (
  <>
    <Solid d={SHOULDERS} tone="green-deep" />
    <Solid d="M32 73h36Q64 88 50 93Q36 88 32 73Z" tone="green" />
    <Pair>
      <Solid d="M23 46Q15 28 23 12Q38 18 44 32Z" tone="pumpkin" />
      <Flat d="M27 38q-4-10-1-19q8 5 11 13Z" tone="wood-deep" />
    </Pair>
    <Solid
      d="M50 27C70 27 76 42 79 50l10 7l-6 3l2 4C70 72 60 80 50 80S30 72 15 64l2-4l-6-3l10-7C24 42 30 27 50 27Z"
      tone="pumpkin"
    />
    <Pair>
      <Flat d="M50.5 65C42 64 42 51 15 57l4 2.5l-2 4C32 72 40 79 50.5 79Z" tone="cream" />
      <Line d="M33 42q4-3 8-1" tone="wood-deep" width={1.6} />
    </Pair>
    <Gaze y={51} apart={13} />
    <Snout y={64} />
    <Solid d="M56 23Q58 8 72 9Q72 20 56 27Z" tone="red" line={1.5} />
    <Solid d="M35 31Q40 15 53 15Q61 20 66 32Q50 37 35 31Z" tone="green" />
    <Line d="M38 27q13 3 25 0" tone="green-deep" />
  </>
);

export const Frog = () => (
  <>
    <Solid d={SHOULDERS} tone="velvet" />
    <Solid d="M22 76h56q3 12-12 12q-10 0-16-5q-6 5-16 5q-15 0-12-12Z" tone="sheet" shade="cloth" />
    <Line d="M29 81v2M38 82v2M62 82v2M71 81v2" />
    <Solid d="M40 38l-3-22l8 7l5-11l5 11l8-7l-3 22Z" tone="gold" />
    <Solid
      d="M20 46C13 24 40 19 44 36h12C60 19 87 24 80 46C96 68 73 79 50 79S4 68 20 46Z"
      tone="moss"
    />
    <Flat d="M19 63q31 13 62 0C73 83 27 83 19 63" tone="yellow-light" opacity={0.6} />
    <Pair>
      <Solid d={oval(31, 39, 8.5)} tone="sheet" shade="cloth" line={1.2} />
      <Cheek x={23} y={57} r={7} />
      <Line d="M46 50v1" />
    </Pair>
    <Eye x={32} y={39} r={4.6} />
    <Eye x={68} y={39} r={4.6} />
    <Line d="M29 57q21 9 42 0" />
    <Laugh x={50} y={60} r={9} />
    <Solid d={oval(50, 88, 4)} tone="gold" line={1.4} />
  </>
);

export const Mouse = () => (
  <>
    <Solid d={SHOULDERS} tone="sheet" shade="cloth" />
    <Pair>
      <Solid d={oval(25, 38, 16)} tone="stone-light" />
      <Flat d={oval(25, 39, 10.5)} tone="blush" />
    </Pair>
    <Solid d="M38 76l12 17l12-17Z" tone="red" />
    <Solid d="M50 34C67 34 77 50 76 62S60 80 50 80S25 74 24 62S33 34 50 34Z" tone="stone-light" />
    <Flat d={oval(50, 69, 13, 9)} tone="cream" opacity={0.7} />
    <Gaze y={56} apart={11} />
    <Solid d="M47 69h6v6h-6Z" tone="sheet" shade="slab" line={1.2} />
    <Snout y={63} tone="blush" />
    <Pair>
      <Line d="M35 65l-18-1M35 69l-15 5" width={1} />
    </Pair>
    <Solid
      d="M39 38V27C28 23 34 11 43 15C46 5 58 7 59 15C70 12 72 25 61 28v10q-11 3-22 0Z"
      tone="sheet"
      shade="cloth"
    />
    <Line d="M40 32q10 2 20 0M46 23v4M54 23v4" tone="stone" width={1.4} />
  </>
);

export const Rabbit = () => (
  <>
    <Solid d={SHOULDERS} tone="blue" />
    <Solid d="M36 45C22 24 28 7 36 8C46 9 49 28 47 43Z" tone="sheet" shade="cloth" />
    <Flat d="M39 39C31 26 32 14 36 14q7 4 7 25" tone="blush" />
    <Solid
      d="M53 43C51 24 57 9 67 12C77 14 84 27 81 34Q74 36 68 26Q68 36 64 45Z"
      tone="sheet"
      shade="cloth"
    />
    <Flat d="M57 39q-1-14 6-20q1 11-2 20" tone="blush" />
    <Solid
      d="M25 75q-7 7 2 9q1 8 9 4q5 7 10 2q4 5 8 0q5 5 10-2q8 4 9-4q9-2 2-9Z"
      tone="gold"
      line={1.6}
    />
    <Solid
      d="M50 37C65 37 73 47 74 56C83 72 66 81 50 81S17 72 26 56C27 47 35 37 50 37Z"
      tone="sheet"
      shade="cloth"
    />
    <Gaze y={57} />
    <Solid d="M46.5 70h7v6h-7Z" tone="sheet" shade="slab" line={1.2} />
    <Snout y={64} tone="blush" />
    <Solid
      d="M27 42c-6-4 0-10 4-6c1-7 9-5 7 1c7 0 6 8 0 8c0 6-9 6-8 0q-4 1-3-3Z"
      tone="velvet-light"
      line={1.4}
    />
    <Flat d={oval(34, 41, 2.4)} tone="yellow" />
  </>
);

export const Hedgehog = () => (
  <>
    <Solid
      d="M22 78l-11-7l6-6l-9-9l9-4l-6-12l10-1l-2-13l11 3l2-13l10 6l8-12l8 12l10-6l2 13l11-3l-2 13l10 1l-6 12l9 4l-9 9l6 6l-11 7Z"
      tone="wood"
    />
    <Pair>
      <Line d="M22 57l-6-1M25 46l-6-3M31 37l-5-5M39 30l-3-7M50 27v-9" tone="wood-light" />
    </Pair>
    <Solid d={SHOULDERS} tone="teal" />
    <Solid d="M56 80l12-1l3 17H58Z" tone="red" />
    <Solid d="M27 72h46q4 6 0 10q-23 9-46 0q-4-4 0-10Z" tone="red" />
    <Line d="M34 78l-1 4M44 80v4M55 80v4M65 78l1 4M61 91h6" tone="cream" width={3} />
    <Pair>
      <Solid d={oval(28, 43, 5.5)} tone="skin" />
    </Pair>
    <Solid d="M50 42C38 28 24 42 24 58S40 78 50 78S76 74 76 58S62 28 50 42Z" tone="skin" />
    <Gaze y={54} apart={11} />
    <Laugh x={50} y={67} r={5} />
    <Flat d={oval(50, 61, 4.6, 3.6)} />
    <Shine d="M48 60h2" width={1.4} />
  </>
);

export const Bear = () => (
  <>
    <Solid d={SHOULDERS} tone="stone-light" />
    <Line d="M28 82q4 6 3 14M72 82q-4 6-3 14" width={1.5} />
    <Solid d="M43 83h14q0 9-7 12q-7-3-7-12Z" tone="red" line={1.4} />
    <Pair>
      <Solid d={oval(24, 33, 10)} tone="skin-deep" />
      <Flat d={oval(24, 33, 5)} tone="skin" />
    </Pair>
    <Solid d="M50 28C70 28 80 44 80 58S64 80 50 80S20 72 20 58S30 28 50 28Z" tone="skin-deep" />
    <Flat d={oval(50, 66, 14, 11)} tone="skin" />
    <Gaze y={53} apart={14} r={3.7} />
    <Laugh x={50} y={67} r={5.5} />
    <Flat d="M44 59q6-3 12 0q0 5-6 6q-6-1-6-6" />
    <Shine d="M47 60h3" width={1.4} />
    <Solid d="M48 22C42 5 62 3 71 16Q60 12 54 23Z" tone="red" line={1.6} />
    <Solid d="M28 39C28 13 72 13 72 39Z" tone="stone-light" />
    <Solid
      d="M26 36q24-7 48 0q3 4 0 7q-24-6-48 0q-3-3 0-7Z"
      tone="brass"
      shade="barrel"
      line={1.6}
    />
    <Shine d="M36 29q3-5 9-6" />
  </>
);
