import { Art, type Place } from "../../../art/art";
import { MARK_PATHS } from "../../../art/marks";
import { memo } from "../../../art/memo";
import { At, box, Flame, Flat, Line, oval, Shine, Solid, Sparkle } from "../../../art/shapes";
import { Emblem } from "../../../art/symbols";
import { readToken } from "../model/labels";
import type { SearchSymbol } from "../model/types";

const Coin = ({ tone, edge }: { tone: string; edge: string }) => (
  <>
    <Solid d={oval(50, 53, 46)} tone={edge} shade="slab" line={3} />
    <Solid d={oval(50, 48, 46)} tone={tone} line={3} />
  </>
);

export const TokenBack = (place: Place) => (
  <Art {...place}>
    <Coin tone="teal" edge="night-soft" />
    <Line d={oval(50, 48, 36)} tone="green-light" width={2} opacity={0.6} />
    <Flat
      d="M41 48h18v22H41ZM32 70h36q-3 7-18 7t-18-7ZM50 44c-12-2-7-14 0-24c7 10 12 22 0 24"
      tone="green-light"
      opacity={0.75}
    />
    <Sparkle x={28} y={44} r={5} tone="green-light" />
    <Sparkle x={72} y={44} r={5} tone="green-light" />
    <Shine d="M14 34q7-18 24-24" width={3} />
  </Art>
);

/** The symbol is what a player looks for, so it is large and the candle stands aside. */
export const TokenFace = memo(({ token, ...place }: Place & { token: string }) => {
  const { symbol, colour } = readToken(token);
  return (
    <Art {...place}>
      <Coin tone={colour} edge={`${colour}-deep`} />
      <Flat d={oval(50, 48, 38)} tone="cream" />
      <Emblem symbol={symbol} x={10} y={10} size={69} />
      <Flame x={78} y={61} scale={0.85} />
      <Line d={box(63, 61, 30, 33, 6)} tone="cream" width={7} />
      <Solid d={box(63, 61, 30, 33, 6)} tone={colour} shade="slab" line={2.5} />
      <At x={65.5} y={65} scale={0.25}>
        <Flat d={MARK_PATHS[colour]} tone={colour === "yellow" ? "ink" : "cream"} />
      </At>
    </Art>
  );
});

export const SearchCard = memo(({ symbol, ...place }: Place & { symbol: SearchSymbol }) => (
  <Art {...place}>
    <At x={50} y={50} turn={5}>
      <Solid d={box(-44, -47, 88, 94, 14)} tone="brass" shade="slab" line={3} />
      <Flat d={box(-39, -42, 78, 84, 10)} tone="cream" />
      <Emblem symbol={symbol} x={-38} y={-38} size={76} />
    </At>
  </Art>
));
