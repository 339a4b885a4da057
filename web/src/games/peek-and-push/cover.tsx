import { Art } from "../../art/art";
import { Cobweb, Wall, Window } from "../../art/castle";
import { Ghost } from "../../art/ghost";
import { Trinket } from "../../art/scenery";
import {
  At,
  box,
  Flat,
  Glow,
  Line,
  oval,
  Shadow,
  Shine,
  Solid,
  Sparkle,
  times,
  Wash,
} from "../../art/shapes";
import { Emblem, type SymbolName } from "../../art/symbols";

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
        tone="wood-light"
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

const TABLE = "M30 126h340l60 130H-30Z";

export function Cover() {
  return (
    <Art viewBox="0 0 400 300" fit="slice">
      <Wall width={400} height={300} stone={44} />
      <Flat d={box(0, 0, 400, 300)} tone="velvet" opacity={0.25} />
      <At x={292} y={6} scale={0.72}>
        <Window moon />
      </At>
      <At scale={0.6}>
        <Cobweb />
      </At>
      <Glow x={150} y={100} r={210} />
      <Solid d={TABLE} tone="wood" shade="slab" />
      <Line
        d={times(6)
          .map((plank) => `M${78 + plank * 49} 127L${35 + plank * 66} 256`)
          .join("")}
        tone="wood-deep"
        width={1.4}
        opacity={0.6}
      />
      <Line
        d="M60 140q-8 20-14 44M340 136q8 20 12 36M350 200q10 16 12 36M66 222q-8 12-6 18q6-4 6-18"
        tone="wood-deep"
        width={1}
        opacity={0.5}
      />
      <Solid d={box(-9, 252, 418, 50)} tone="wood-deep" shade="slab" />
      <Wash d={oval(190, 172, 200, 70)} shade="glow" />
      <Wash d={box(0, 0, 400, 300)} shade="vignette" />
      <Trinket kind="candlestick" x={44} y={52} size={84} />
      <Trinket kind="potion" x={326} y={90} size={50} />
      <At x={176} y={80} turn={9}>
        <Ghost mood="happy" x={-62} y={-62} size={124} />
      </At>
      <Shadow x={200} y={160} r={140} />
      <Tile x={122} y={144} scale={0.92} />
      <Tile x={177} y={144} scale={0.92} symbol="bat" />
      <Wash d={oval(236, 146, 44, 24)} shade="halo" />
      <Glow x={238} y={120} r={52} shade="halo" />
      <Tile x={246} y={116} upright={0.95} turn={20} scale={0.92} symbol="moon" />
      <Solid d="M216 102q8-7 16-4c7 4 3 12-3 12l-14 6" tone="sheet" shade="slab" />
      <Shadow x={200} y={212} r={160} />
      <Tile x={128} y={190} scale={1.08} symbol="key" />
      <Tile x={190} y={190} scale={1.08} />
      <Tile x={252} y={190} scale={1.08} />
      <Shadow x={334} y={226} r={42} />
      <Line d="M292 150q16-16 38-14M306 131q12-6 24-5" tone="glow" width={2.4} opacity={0.8} />
      <Tile x={329} y={182} upright={0.95} turn={24} scale={1.12} symbol="star" />
      <Shadow x={58} y={222} r={42} />
      <At x={62} y={182} turn={20}>
        <Ghost mood="cheer" x={-42} y={-44} size={84} />
      </At>
      <Wash d={box(0, 215, 400, 85)} shade="dusk" />
      <Sparkle x={286} y={104} r={6} />
      <Sparkle x={236} y={72} r={5} />
      <Sparkle x={374} y={154} r={7} />
    </Art>
  );
}
