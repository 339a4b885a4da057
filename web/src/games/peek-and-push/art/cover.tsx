import { Art } from "../../../art/art";
import { Cobweb, Wall, Window } from "../../../art/castle";
import { Blush, Sheet } from "../../../art/ghost";
import { Trinket } from "../../../art/scenery";
import {
  At,
  box,
  Eye,
  Flat,
  Glow,
  Laugh,
  Line,
  oval,
  Shine,
  Solid,
  Sparkle,
  Wash,
} from "../../../art/shapes";
import { Emblem, type SymbolName } from "../../../art/symbols";

interface TileProps {
  x: number;
  y: number;
  /** Face down without one. */
  symbol?: SymbolName;
  /** 1 for a tile that faces us, less for one that lies on the table. */
  upright?: number;
  turn?: number;
  scale?: number;
}

function Tile({ symbol, upright = 0.52, ...place }: TileProps) {
  const half = 28 * upright;
  return (
    <At {...place}>
      <Solid
        d={box(-28, -half, 56, 2 * half + 16 - 10 * upright, 8)}
        tone="parchment-deep"
        shade="barrel"
        line={1.6}
      />
      <g transform={`scale(1 ${upright})`}>
        <Solid
          d={box(-28, -28, 56, 56, 9)}
          tone={symbol ? "parchment" : "teal"}
          shade="slab"
          line={1.6}
        />
        {symbol ? (
          <Emblem symbol={symbol} x={-23} y={-23} size={46} />
        ) : (
          <>
            <Line
              d={box(-21, -21, 42, 42, 6) + oval(0, 0, 13)}
              tone="brass-light"
              width={1.4}
              opacity={0.8}
            />
            <Sparkle x={0} y={0} r={11} tone="gold" />
          </>
        )}
        <Shine d="M-25-12v-6q0-7 7-7h10" width={1.5} />
      </g>
    </At>
  );
}

/** Leans in from behind the table, with one eye on the tile that it lifts. */
const Peeker = () => (
  <Sheet>
    <Blush x={54} y={52} />
    <Line d="M36 44q6-6 12 0" width={2.6} />
    <Eye x={65} y={42} r={5.8} />
    <Line d="M36 34q5-4 10-2M59 30q6-5 12 0" width={1.4} opacity={0.55} />
    <Laugh x={55} y={52} r={6.5} />
  </Sheet>
);

const Pusher = () => (
  <Sheet arms="M72 50q14 0 24-3c9-1 10 11 2 14q-10 5-24 7Z">
    <Blush x={56} />
    <Line d="M42 34l8 5l-8 4M72 34l-8 5l8 4" width={2.6} />
    <Laugh x={57} y={48} r={6} />
    <Solid d="M58 63q18 4 32 2c10-1 11 11 2 13q-18 4-35-1" tone="sheet" shade="slab" line={1.8} />
  </Sheet>
);

export function Cover() {
  return (
    <Art viewBox="0 0 400 300" fit="slice">
      <Wall width={400} height={300} stone={44} mortar="blue-deep" tone="blue" />
      <Wash d={box(0, 0, 400, 300)} shade="vignette" />
      <Wash d={box(0, 120, 400, 180)} shade="dusk" />
      <Glow x={190} y={90} r={170} shade="moonglow" />
      <At x={336} y={14} scale={0.72}>
        <Window view="moon" />
      </At>
      <At scale={0.55}>
        <Cobweb />
      </At>
      <At x={176} y={84} turn={14} scale={1.55}>
        <At x={-50} y={-50}>
          <Peeker />
        </At>
      </At>
      <Solid d="M-9 126h309q10 0 13 10l24 104H-9Z" tone="wood-light" shade="slab" />
      <Line d="M0 146h315M0 172h321M0 204h329" tone="wood" width={1.4} />
      <Line
        d="M8 136q30-4 60 0M250 138q30-4 56 1M10 160q20 4 44 0M30 226q60-8 110 0t100-2M250 216q20-6 44 0q-20 6-44 0"
        tone="wood"
        width={1}
        opacity={0.6}
      />
      <Solid d={box(20, 250, 26, 60) + box(286, 250, 26, 60)} tone="wood-deep" shade="barrel" />
      <Solid d={box(-9, 236, 348, 20, 6)} tone="wood" shade="slab" />
      <Wash d={oval(90, 150, 150, 24)} shade="halo" opacity={0.5} />
      <Trinket kind="potion" x={-2} y={96} size={46} />
      <Trinket kind="candlestick" x={30} y={46} size={90} />
      <Flat d={box(108, 150, 116, 27, 10)} tone="wood-deep" opacity={0.35} />
      <Tile x={134} y={146} scale={0.98} />
      <Tile x={191} y={146} scale={0.98} symbol="bat" />
      <Wash d={oval(254, 150, 46, 22)} shade="halo" />

      <Glow x={256} y={112} r={62} shade="halo" />
      <Tile x={258} y={106} upright={0.95} turn={16} symbol="moon" />
      <Solid
        d="M213 101q10-2 18-8c11-5 16 8 7 15q-10 8-26 11"
        tone="sheet"
        shade="slab"
        line={2.4}
      />
      <Flat d={box(106, 200, 198, 31, 10) + oval(64, 226, 32, 5)} tone="wood-deep" opacity={0.35} />
      <Tile x={136} y={196} scale={1.14} symbol="key" />
      <Tile x={201} y={196} scale={1.14} />
      <Tile x={266} y={196} scale={1.14} />

      <Line d="M304 158q12-20 36-19M322 134q10-6 22-5" tone="glow" width={2.4} />
      <Tile x={344} y={188} upright={0.95} turn={26} scale={1.14} symbol="star" />

      <At x={31} y={128} turn={14} scale={0.9}>
        <Pusher />
      </At>
      <Wash d={box(0, 222, 400, 78)} shade="dusk" />
      <Sparkle x={298} y={130} r={5} />
      <Sparkle x={258} y={56} r={8} />
      <Sparkle x={276} y={44} r={4} />
      <Sparkle x={384} y={150} r={7} />
    </Art>
  );
}
