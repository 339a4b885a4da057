import { Art, type Place } from "../../../art/art";
import { Candle } from "../../../art/candle";
import { Ghost } from "../../../art/ghost";
import { MARK_PATHS } from "../../../art/marks";
import { memo } from "../../../art/memo";
import {
  At,
  Cheek,
  Eye,
  Flat,
  Glow,
  Laugh,
  Line,
  oval,
  Pair,
  Rod,
  Shadow,
  Shine,
  Solid,
  times,
} from "../../../art/shapes";
import type { Colour, Known } from "../model/types";
import { Figure } from "./figure";
import { FACE, Pigtails } from "./pigtails";
import { QuestionMark } from "./signs";

const Face = ({ skin }: { skin: string }) => (
  <>
    <Pair x={0}>
      <Solid d={oval(-26, 4, 5)} tone={skin} shade="slab" line={1.6} />
    </Pair>
    <Solid d={FACE} tone={skin} shade="slab" line={1.6} />
    <Pair x={0}>
      <Cheek x={-17} y={12} r={7} />
    </Pair>
    <Line d="M-2 8q2 2 4 0" width={1.3} opacity={0.6} />
  </>
);

const Spectacles = () => (
  <>
    <Face skin="skin" />
    <Solid
      d="M-27-1c-8-16-1-26 6-28l-3-6q8 0 12 3q2-8 11-10l0 7q8-6 17-3l-4 5c16 2 22 18 15 32q-5-6-6-15q-8 5-16 2l2-4q-12 8-27 3q-2 9-7 14Z"
      tone="brass"
      line={1.6}
    />
    <Shine d="M-16-24q6-4 13-4" width={2} />
    <Pair x={0}>
      <Flat d={oval(-11, 2, 9)} tone="sheet" opacity={0.6} />
      <Line d={`${oval(-11, 2, 9)}M-2 1h2M-20 0l-6-2`} tone="blue-deep" width={2.4} />
    </Pair>
    <Eye x={-10} y={2} r={4} />
    <Eye x={10} y={2} r={4} />
    <Laugh x={0} y={13.5} r={6.6} />
    <Flat d="M-3 14.4h2.7v3H-3ZM.3 14.4H3v3H.3Z" tone="sheet" />
  </>
);

const PUFF = times(8)
  .map((curl) => oval(-24 + 9 * Math.cos(curl * 0.785), -27 + 9 * Math.sin(curl * 0.785), 6))
  .join("");

const Puffs = () => (
  <>
    <Pair x={0}>
      <Line d={PUFF} width={3.2} />
      <Flat d={PUFF + oval(-24, -27, 9)} tone="wood-deep" />
      <Line d="M-32-30q1-4 5-4M-24-36q3-2 5 1M-31-22q-2-2-1-4" tone="wood" width={1.3} />
    </Pair>
    <Face skin="skin-deep" />
    <Solid
      d="M-27 0c-7-42 61-42 54 0Q20-14 0-18Q-20-14-27 0Z"
      tone="wood-deep"
      shade="slab"
      line={1.6}
    />
    <Pair x={0}>
      <At x={-18} y={-22} turn={-42}>
        <Solid d="M0 0l-9-6q-4 6 0 12l18-12q4 6 0 12Z" tone="yellow" line={1.3} />
        <Solid d={oval(0, 0, 2.8)} tone="gold" line={1.2} />
      </At>
      <Line d="M-15 3q5-8 10 0M-15 2l-3-2" width={2.4} />
    </Pair>
    <Laugh x={0} y={11} r={9} />
    <Flat d="M-6 12q6 1.2 12 0l-1 2.8h-10Z" tone="sheet" />
  </>
);

const Pirate = () => (
  <>
    <Face skin="wood-light" />
    <Solid
      d="M-27 2q-4-14 2-22h50q6 8 2 22l-5-11l-6 3l-3-5l-7 4l-5-4l-7 4l-4-4l-6 4l-5-2Z"
      tone="black"
      line={1.4}
    />
    <Solid
      d="M-30-13q-12-6-11-23q11 6 18 1c8-20 38-20 46 0q7 5 18-1q1 17-11 23q-30-9-60 0Z"
      tone="black"
      line={1.6}
    />
    <Line d="M-37-30q9 3 16-1c8-19 34-19 42 0q7 4 16 1" tone="gold" width={2} />
    <At x={-9} y={-40} scale={0.18}>
      <Flat d={MARK_PATHS.black} tone="cream" />
    </At>
    <Eye x={-10} y={3} r={4.2} />
    <Line d="M-3-8L26 6" width={1.5} />
    <Solid d="M4-2q8-2 14 3c1 12-17 11-14-3Z" tone="black" line={1.2} />
    <Solid d="M0 17q0 7 5 6t2-8Z" tone="blush" shade="slab" line={1.2} />
    <Line d="M-9 13q9 8 19 0" width={2.2} />
  </>
);

const CHILDREN = {
  red: { Head: Pigtails, skin: "skin", tilt: -7 },
  blue: { Head: Spectacles, skin: "skin", tilt: 5 },
  yellow: { Head: Puffs, skin: "skin-deep", tilt: -4 },
  black: { Head: Pirate, skin: "wood-light", tilt: 7 },
};

/** The child who holds that candle, in pyjamas to match, with the sheet thrown back like a hood. */
export const Child = memo(({ candle, ...place }: Place & { candle: Colour }) => {
  const { Head, skin, tilt } = CHILDREN[candle];
  return (
    <Art viewBox="-56 -140 112 144" {...place}>
      <Shadow x={0} y={0} r={50} />
      <Solid
        d="M-48-8q7-26 6-52q-6-14-3-36C-44-122-24-136-4-135q6-8 16-6q-4 4-2 8C36-128 47-110 44-84Q41-40 49-8q-2 8-14 5h-70q-11 3-13-5Z"
        tone="sheet"
        shade="cloth"
      />
      <Solid
        d="M-30-4q-7-40-6-84c-2-50 74-50 72 0q0 44-6 84Z"
        tone="sheet-deep"
        shade="slab"
        line={1.2}
      />
      <Pair x={0}>
        <Rod d="M-12-24v16" tone={candle} width={13} line={1.6} />
        <Solid d="M-3 1q1-10-9-10q-15 0-14 10q10 3 23 0Z" tone="velvet-light" line={1.6} />
        <Solid d={oval(-19, -7, 3.4)} tone="cream" line={1.2} />
      </Pair>
      <Rod d="M-17-52q-17 0-23-15" tone={candle} width={10} line={1.6} />
      <Solid
        d="M-46-66q-6-4-5-10l3 1q-1-8 3-7q2-4 5 0q5-1 3 7q5-2 4 2q-3 10-13 7Z"
        tone={skin}
        shade="slab"
        line={1.5}
      />
      <Solid d="M-23-20q-5-44 23-45q28 1 23 45q-23 6-46 0Z" tone="cream" shade="slab" />
      <Line d="M-19-49q19 5 38 0M-21-38q21 5 42 0M-21-27q21 5 42 0" tone={candle} width={4.5} />
      <At x={-3} y={-86} turn={tilt} scale={1.08}>
        <Head />
      </At>

      <Glow x={28} y={-38} r={38} shade="halo" />
      <Candle colour={candle} x={-8} y={-80} size={72} />
      <Solid
        d="M15-11q-2-7 3-6q2-4 5 0q3-3 5 1q5 0 3 6q-7 7-16-1Z"
        tone={skin}
        shade="slab"
        line={1.5}
      />
    </Art>
  );
});

/** A figure with as much of its disguise off as is known. */
export const Unveiled = memo(({ ghost, candle, ...place }: Place & Known) => {
  if (ghost === false && candle) return <Child candle={candle} {...place} />;
  return (
    <Art {...place}>
      {ghost === false && (
        <Pair>
          <Rod d="M38 86v16" tone="teal" width={10} />
          <Solid d="M47 112q2-13-11-13q-18 1-17 13q12 4 28 0Z" tone="velvet-light" />
        </Pair>
      )}
      {ghost && <Glow x={50} y={52} r={72} />}
      {ghost ? <Ghost mood="cheer" /> : <Figure />}
      {candle && <Candle colour={candle} x={50} y={30} size={64} />}
      {!candle && !ghost && <QuestionMark x={56} y={50} size={40} />}
    </Art>
  );
});
