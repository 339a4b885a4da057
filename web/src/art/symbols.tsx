import { Art, type Place } from "./art";
import { memo } from "./memo";
import { Cheek, Eye, Flat, Laugh, Line, oval, Pair, Shine, Solid } from "./shapes";

const WEB = "M50 7Q61 30 87 28Q72 50 87 72Q61 70 50 93Q39 70 13 72Q28 50 13 28Q39 30 50 7Z";

const EMBLEMS = {
  moon: () => (
    <>
      <Solid
        d="M58 6C28 4 7 26 8 52C10 96 74 110 93 63C78 73 60 70 53 59Q60 53 49 47C43 32 47 17 58 6Z"
        tone="blue-light"
        line={4}
      />
      <Shine d="M18 41q4-15 17-22" width={4} />
      <Cheek x={28} y={62} r={9} />
      <Line d="M25 47q6 7 13 1M40 70q8 7 16 2" width={3.5} />
    </>
  ),
  star: () => (
    <>
      <Solid
        d="M45 9q5-7 10 0l11 22l24 4q8 2 3 9L76 61l4 25q0 8-8 5L50 80L28 91q-8 3-8-5l4-25L7 44q-5-7 3-9l24-4Z"
        tone="gold"
        line={4}
      />
      <Shine d="M42 31l7-14" width={4} />
      <Pair>
        <Cheek x={33} y={60} r={7} />
      </Pair>
      <Eye x={40} y={50} />
      <Eye x={60} y={50} />
      <Laugh x={50} y={59} r={7} />
    </>
  ),
  bat: () => (
    <>
      <Pair>
        <Solid d="M36 46Q24 40 19 24C5 34 0 52 3 69q9-9 15 3q10-8 18 2Z" tone="purple" line={4} />
        <Line d="M19 33q-4 14-2 29" tone="purple-light" width={2.5} />
      </Pair>
      <Solid
        d="M32 42Q28 28 32 16q10 5 13 15h10q3-10 13-15q4 12 0 26C80 66 62 84 50 84S20 66 32 42Z"
        tone="purple-light"
        line={4}
      />
      <Pair>
        <Flat d={oval(41, 51, 7.5, 8.5)} tone="sheet" />
      </Pair>
      <Eye x={42} y={52} />
      <Eye x={58} y={52} />
      <Line d="M43 66q7 7 14 0" width={3.5} />
    </>
  ),
  key: () => (
    <g transform="translate(-2 1)rotate(-42 50 50)">
      <Solid d="M43 42h14v23h18v10h-8v7h8v10H57v3q0 7-7 7t-7-7Z" tone="pumpkin" line={4} />
      <Solid
        d="M36 12C36-8 64-8 64 12C84 14 80 44 59 42Q50 50 41 42C20 44 16 14 36 12ZM41 25a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z"
        tone="pumpkin"
        line={4}
      />
      <Solid d="M41 47h18a4 4 0 0 1 0 9H41a4 4 0 0 1 0-9Z" tone="gold" line={3.5} />
      <Shine d="M42 9q2-5 7-5M30 26q0-5 4-7M48 63v28" width={3.5} />
    </g>
  ),
  web: () => (
    <>
      <Solid d={WEB} tone="green-light" line={4} />
      <Line
        d="M50 27Q57 38 70 39Q64 50 70 61Q57 62 50 73Q43 62 30 61Q36 50 30 39Q43 38 50 27Z"
        tone="green-deep"
        width={3.5}
      />
      <Line d="M50 3v94M9 26l82 48M91 26L9 74" width={3.5} />
      <Solid d={oval(50, 50, 11)} tone="black" />
      <Pair>
        <Flat d={oval(45.5, 49, 3.8)} tone="sheet" />
        <Flat d={oval(46.2, 49.5, 1.8)} />
      </Pair>
    </>
  ),
};

export type SymbolName = keyof typeof EMBLEMS;

export const Emblem = memo(({ symbol, ...place }: Place & { symbol: SymbolName }) => {
  return <Art {...place}>{EMBLEMS[symbol]()}</Art>;
});
