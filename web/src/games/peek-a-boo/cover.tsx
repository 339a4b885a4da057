import { Art } from "../../art/art";
import { Candle } from "../../art/candle";
import { Bunting, Cobweb, Sconce, Wall, Window } from "../../art/castle";
import { Ghost } from "../../art/ghost";
import {
  At,
  box,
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
  Sparkle,
  times,
  Wash,
} from "../../art/shapes";

const GLASS = "M-56 0v-104c0-72 112-72 112 0V0Z";

/** The child under the sheet, who has thrown it back like a hood. */
const Child = () => (
  <>
    <Solid d="M-50 0q9-36 8-82c0-66 84-66 84 0q-1 46 8 82Z" tone="sheet" shade="cloth" />
    <Solid d="M-29 0q-3-60-4-84c0-48 66-48 66 0q-1 24-4 84Z" tone="stone" shade="dawn" line={1.4} />
    <Solid d="M-25 0q-4-52 25-54q29 2 25 54Z" tone="teal" />
    <Line d="M-21-33q21 6 42 0M-23-20q23 6 46 0M-23-8q23 6 46 0" tone="green-light" width={4} />
    <At y={-79} turn={-7}>
      <Pair x={0}>
        <Solid d="M-24-2c-17-2-20 19-9 25q13-6 9-25Z" tone="pumpkin" line={1.6} />
        <Solid d={oval(-27, 1, 4)} tone="gold" line={1.2} />
      </Pair>
      <Solid d="M-26-2c0-32 52-32 52 0c4 36-56 36-52 0Z" tone="skin" shade="slab" line={1.6} />
      <Solid
        d="M-28 0c-8-44 64-44 56 0q-9-4-12-14q-5 7-15 6l2-7q-13 12-22 6q-3 6-9 9Z"
        tone="pumpkin"
        line={1.6}
      />
      <Shine d="M-17-21q6-6 14-6" width={2} />
      <Pair x={0}>
        <Cheek x={-17} y={11} r={7.5} />
        <Line d="M-18 9h0M-14 11h0M-19 13h0" tone="skin-deep" width={1.2} />
      </Pair>
      <Eye x={-10} y={2} r={3.9} />
      <Line d="M6 3q5-7 10 0" width={2.4} />
      <Line d="M-2 7q2 2 4 0" tone="skin-deep" width={1.5} />
      <Laugh x={0} y={11} r={8} />
      <Flat d="M-4.5 12q4.5 1 9 0v2.4h-9Z" tone="sheet" />
    </At>
    <Rod d="M-19-43q-15-1-18-15" tone="teal" width={9} line={1.6} />
    <Solid d="M-43-58q-4-12 4-12q9 0 8 8q-3 10-12 4Z" tone="skin" line={1.5} />
    <Candle colour="red" x={0} y={-68} size={58} />
    <Solid d={oval(21, -10, 8, 5)} tone="skin" line={1.5} />
  </>
);

const Mirror = () => (
  <>
    <Shadow x={0} y={24} r={112} />
    <Solid d="M-88 8v10c0 22 176 22 176 0V8Z" tone="velvet" shade="barrel" />
    <Solid d={oval(0, 8, 88, 16)} tone="wood-light" />
    <Pair x={0}>
      <Rod
        d="M-62-2c-20 14-24-14-10-12M-64-98c-20-4-14-28-3-20M-8-168c-10-14-30-4-22 4"
        tone="brass"
        width={4.5}
        line={1.6}
      />
    </Pair>
    <Wash d={GLASS} shade="glass" />
    <Glow x={0} y={-92} r={62} shade="halo" />
    <Child />
    <Flat d="M-56-84l66-72l14 3l-80 87ZM-56-58l88-92l4 2l-92 97Z" tone="sheet" opacity={0.12} />
    <Rod d={GLASS} tone="brass" width={11} />
    <Line d="M-58-4v-100c0-38 30-56 56-56" tone="brass-light" width={2.5} />
    <Line d="M53-2v-102c0-68-106-68-106 0" tone="brass-deep" width={2} />
    <Solid d="M0-182q17 16 0 32q-17-16 0-32Z" tone="brass" />
    <Solid d={oval(0, -165, 4, 6)} tone="red" line={1.2} />
  </>
);

/** A figure in its sheet. Only the slippers give the child away. */
const Figure = () => (
  <>
    <Shadow x={0} y={2} r={62} />
    <Solid d="M-26 0q-2-14 10-14t17 14ZM8 0q-2-14 10-14t19 12Z" tone="red" />
    <Solid d="M30-84q14-2 25-13c11-5 13 7 7 14Q52-66 34-58Z" tone="sheet" shade="cloth" />
    <Solid
      d="M-36-94c-2-58 72-60 72-4q0 46 13 80q-4 10-16 6q-10 9-22 1q-12 8-24 0q-12 8-22 0q-16 4-19-7q17-30 18-76Z"
      tone="sheet"
      shade="cloth"
    />
    <Flat
      d="M-22-62q-2 30-12 50l9 2q6-26 3-52M4-50q3 20 0 39l8-1q0-20-8-38M26-58q2 26 4 46l6-1q-2-24-10-45"
      tone="stone"
      opacity={0.3}
    />
    <Line d="M20-130q13 10 13 32q0 44 12 78" tone="glow" width={2.5} />
    <Cheek x={-13} y={-87} r={8} />
    <Cheek x={28} y={-90} r={6} />
    <Eye x={-2} y={-101} r={5.8} />
    <Eye x={21} y={-102} r={5.2} />
    <Line d="M-9-113q4-5 10-3M17-117q5-1 8 3" width={1.6} opacity={0.6} />
    <Flat d={oval(11, -85, 4.5, 6)} />
    <Flat d={oval(11, -82, 2.8, 2)} tone="blush" />
    <Solid d="M-24-76q6 6 16 5c11 0 10 13 0 14q-14 1-22-6" tone="sheet" shade="slab" line={1.7} />
  </>
);

export function Cover() {
  return (
    <Art viewBox="0 0 400 300" fit="slice">
      <Wall width={400} height={190} stone={44} />
      <Flat d={box(0, 0, 400, 190)} tone="purple" opacity={0.35} />
      <At x={62} y={34} scale={0.8}>
        <Window moon />
      </At>
      <Solid d="M0 186q200-26 400 0v114H0Z" tone="stone-deep" shade="slab" />
      <Line
        d={`M0 212q200-36 400 0M0 254q200-40 400 0${times(9)
          .map((joint) => `M${joint * 50} 180L${joint * 100 - 200} 300`)
          .join("")}`}
        tone="night"
        width={1.5}
        opacity={0.6}
      />
      <Glow x={236} y={130} r={210} />
      <At x={-12} y={-2}>
        <Bunting width={230} flags={9} />
      </At>
      <Wash d={box(0, 0, 400, 300)} shade="vignette" />
      <At x={400} scale={0.6} flip>
        <Cobweb />
      </At>
      <At x={152} y={92} scale={0.6}>
        <Sconce />
      </At>
      <At x={300} y={84} turn={16}>
        <Ghost mood="hiding" size={98} />
      </At>
      <At x={246} y={196}>
        <Mirror />
      </At>
      <Wash d={box(0, 200, 400, 100)} shade="dusk" />
      <At x={104} y={228} turn={3}>
        <Figure />
      </At>
      <Sparkle x={176} y={46} r={7} />
      <Sparkle x={318} y={50} r={8} />
      <Sparkle x={329} y={68} r={4} />
      <Sparkle x={170} y={168} r={5} />
    </Art>
  );
}
