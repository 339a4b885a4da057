import { Cheek, Eye, Flat, Laugh, Line, oval, Pair, Shine, Solid } from "../../../art/shapes";

/** Every child's face, 52 wide about the origin. */
export const FACE = "M-26-2c0-32 52-32 52 0c4 36-56 36-52 0Z";

/** The head of the child with the red candle. Apart from the others, since the cover shows it too. */
export const Pigtails = () => (
  <>
    <Pair x={0}>
      <Solid d="M-20-21c-8-19-31-8-20 16q13-2 20-16Z" tone="pumpkin" line={1.6} />
      <Solid d={oval(-24, -20, 4.5)} tone="gold" line={1.2} />
    </Pair>
    <Solid d={FACE} tone="skin" shade="slab" line={1.6} />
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
  </>
);
