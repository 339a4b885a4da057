import { Art } from "../../../art/art";
import { Candle } from "../../../art/candle";
import { Bunting, Sconce, Wall, Window } from "../../../art/castle";
import { Ghost } from "../../../art/ghost";
import { Trinket } from "../../../art/scenery";
import {
  At,
  box,
  Cheek,
  Eye,
  Flat,
  Glow,
  Line,
  oval,
  Pair,
  Rod,
  Shadow,
  Solid,
  Sparkle,
  times,
  Wash,
} from "../../../art/shapes";
import { Armour } from "./armour";
import { Pigtails } from "./pigtails";

const GLASS = "M-56 0v-104c0-72 112-72 112 0V0Z";

/** The child under the sheet, who has thrown it back like a hood. */
const Child = () => (
  <>
    <Solid
      d="M-52 0q4-26 6-50q-8-14-2-30C-50-112-26-134-4-132q6-9 16-7q-4 4-2 9C38-126 50-102 44-76Q42-40 53 0Z"
      tone="sheet"
      shade="cloth"
    />
    <Solid
      d="M-27 0q-12-34-10-68q-6-16 1-28q3-14 16-16q10-8 22-4q14-1 20 8q17 10 13 36q-3 40-1 72Z"
      tone="purple-light"
      shade="dawn"
      line={1.4}
    />
    <Line d="M-15-121q4-6 8 0M3-121q4-6 8 0" width={1.8} />
    <Solid d="M-25 0q-4-52 25-54q29 2 25 54Z" tone="teal" />
    <Line d="M-21-33q21 6 42 0M-23-20q23 6 46 0M-23-8q23 6 46 0" tone="green-light" width={4} />
    <At y={-79} turn={-7}>
      <Pigtails />
    </At>
    <Rod d="M-19-43q-15-1-18-15" tone="teal" width={9} line={1.6} />
    <Solid d="M-43-58q-4-12 4-12q9 0 8 8q-3 10-12 4Z" tone="skin" line={1.5} />
    <Candle colour="red" x={-5} y={-60} size={52} />
    <Solid d={oval(21, -10, 8, 5)} tone="skin" line={1.5} />
  </>
);

const Mirror = () => (
  <>
    <Shadow x={0} y={24} r={112} />
    <Solid d="M-88 8v10c0 22 176 22 176 0V8Z" tone="velvet" shade="barrel" />
    <Solid d={oval(0, 8, 88, 16)} tone="wood-light" />
    <Line
      d="M-76 23h0M-54 27h0M-28 29h0M0 29.5h0M28 29h0M54 27h0M76 23h0"
      tone="gold"
      width={3.2}
    />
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
    <Line d="M-50 1H50" tone="brass-light" width={2} />
    <Pair x={0}>
      {[
        [-56, -1],
        [-56, -52],
        [-56, -104],
        [-38, -147],
      ].map(([x = 0, y = 0]) => (
        <Solid key={y} d={oval(x, y, 4)} tone="teal" line={1.2} />
      ))}
    </Pair>
    <Solid d="M0-182q17 16 0 32q-17-16 0-32Z" tone="brass" />
    <Solid d={oval(0, -165, 4, 6)} tone="red" line={1.2} />
  </>
);

const WAVING_ARM = "M30-80q14-2 23-16c8-9 17 1 11 10Q54-62 32-54Z";
const COSTUME =
  "M-36-94c-1-26 14-41 32-43q6-8 18-6q-6 4-4 9c16 4 26 18 26 36q0 46 13 80q-4 10-16 6q-10 9-22 1q-12 8-24 0q-12 8-22 0q-16 4-19-7q17-30 18-76Z";

/** A figure in its sheet. Only the slippers give the child away. */
const Figure = () => (
  <>
    <Shadow x={0} y={6} r={62} />
    {[-22, 12].map((x) => (
      <At key={x} x={x} y={4}>
        <Rod d="M4-18v12" tone="teal" width={9} line={1.6} />
        <Solid d="M-3 3q-3-10 2-11q6 2 11-1q14 2 12 10q-10 4-25 2Z" tone="red" line={1.6} />
        <Solid d={oval(16, -7, 3.4)} tone="gold" line={1.2} />
      </At>
    ))}
    <Line d={WAVING_ARM + COSTUME} width={4} />
    <Flat d={WAVING_ARM} tone="sheet" />
    <Solid d={COSTUME} tone="sheet" shade="cloth" line={0} />
    <Flat
      d="M-22-62q-2 30-12 50l9 2q6-26 3-52M4-50q3 20 0 39l8-1q0-20-8-38M26-58q2 26 4 46l6-1q-2-24-10-45"
      tone="stone"
      opacity={0.3}
    />
    <Line d="M37-48q3 16 8 28" tone="sheet" width={2.5} />
    <Cheek x={-13} y={-87} r={8} />
    <Cheek x={28} y={-90} r={6} />
    <Eye x={-2} y={-101} r={5.8} />
    <Eye x={21} y={-102} r={5.2} />
    <Line d="M-9-113q4-5 10-3M17-117q5-1 8 3" width={1.6} opacity={0.6} />
    <Flat d={oval(11, -85, 4.5, 6)} />
    <Flat d={oval(11, -82, 2.8, 2)} tone="blush" />
    <Solid d="M-24-70q10 2 18-4c10-5 15 6 7 12q-12 9-28 6" tone="sheet" shade="slab" line={1.7} />
  </>
);

export function Cover() {
  return (
    <Art viewBox="0 0 400 300" fit="slice">
      <Wall width={400} height={190} stone={44} mortar="purple" tone="purple-light" />
      <Wash d={box(0, 0, 400, 190)} shade="dawn" opacity={0.6} />
      <Solid d="M-2 186q202-26 404 0v116H-2Z" tone="stone" shade="slab" />
      <Line
        d={`M0 212q200-36 400 0M0 254q200-40 400 0${times(9)
          .map(
            (joint) => `M${joint * 50} ${174 + (joint - 4) ** 2 * 0.75}L${joint * 100 - 200} 300`,
          )
          .join("")}`}
        tone="night"
        width={1.5}
        opacity={0.5}
      />
      <Solid d={oval(190, 222, 186, 38)} tone="velvet" shade="slab" />
      <Line d={oval(190, 221, 174, 32)} tone="gold" width={1.6} opacity={0.7} />
      <Glow x={226} y={110} r={230} />
      <Wash d={box(0, 0, 400, 300)} shade="vignette" opacity={0.8} />
      <At x={46} y={32} scale={0.74}>
        <Window view="moon" />
      </At>
      <Pair x={200}>
        <At x={-12} y={-12}>
          <Bunting width={212} flags={9} />
        </At>
      </Pair>
      <At x={134} y={68} scale={0.55}>
        <Sconce />
      </At>
      <At x={366} y={208} scale={0.88}>
        <Armour />
      </At>
      <At x={302} y={44} turn={10}>
        <Ghost mood="cheer" size={60} />
      </At>
      <At x={230} y={198}>
        <Mirror />
      </At>
      <Wash d={box(0, 205, 400, 95)} shade="dusk" />
      <Trinket kind="pumpkin" x={-4} y={166} size={50} />
      <At x={94} y={220} turn={4}>
        <Figure />
      </At>
      <Sparkle x={168} y={50} r={7} />
      <Sparkle x={312} y={150} r={6} />
      <Sparkle x={158} y={168} r={5} />
    </Art>
  );
}
