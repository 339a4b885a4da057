import { Art } from "../../../art/art";
import { Cobweb, Sconce, scatter, Wall, Window } from "../../../art/castle";
import { Trinket } from "../../../art/scenery";
import {
  At,
  box,
  Flat,
  Glow,
  Line,
  oval,
  Pair,
  Solid,
  Sparkle,
  times,
  Wash,
} from "../../../art/shapes";
import { around, DAIS, RING, SPACES, stoneAt, tokenAt } from "../model/geometry";

/** The hall is drawn this much larger than the board's hundredths, to suit the castle's parts. */
const SCALE = 4;
const WHOLE = box(0, 0, 400, 400);

type Centre = typeof RING;

const circle = ({ x, y }: { x: number; y: number }, r: number, lower = 0) =>
  oval(x * SCALE, (y + lower) * SCALE, r * SCALE);

function point(centre: Centre, r: number, space: number): string {
  const { x, y } = around(centre, r, space);
  return `${(x * SCALE).toFixed(1)} ${(y * SCALE).toFixed(1)}`;
}

/** A piece of a ring, between two radii and two places along it. */
function wedge(centre: Centre, inner: number, outer: number, from: number, to: number): string {
  const arc = (r: number, sweep: number, end: number) =>
    `A${r * SCALE} ${r * SCALE} 0 0 ${sweep} ${point(centre, r, end)}`;
  return `M${point(centre, outer, from)}${arc(outer, 1, to)}L${point(centre, inner, to)}${arc(inner, 0, from)}Z`;
}

function Flagstone({ space }: { space: number }) {
  const slab = wedge(RING, 31, 46.7, space - 0.41, space + 0.41);
  const tone = space % 2 ? "stone-light" : "stone";
  const { x, y } = stoneAt(space);
  return (
    <>
      <At y={3.5}>
        <Line d={slab} tone="stone-deep" width={6} />
      </At>
      <At y={-0.9}>
        <Line d={slab} tone="cream" width={6} opacity={0.55} />
      </At>
      <Line d={slab} tone={tone} width={6} />
      <Flat d={slab} tone={tone} />
      <At x={x * SCALE} y={y * SCALE} turn={scatter(space) * 360}>
        <Line d={oval(0, 0, 15)} tone="stone-deep" width={1.2} opacity={0.25} />
        <Sparkle x={0} y={0} r={8} tone={space % 2 ? "stone" : "stone-light"} />
        <Line
          d="M25 3l-5 3l1 4M20 6l-3-1M-21-9h0M-18-14h0M-23-4h0"
          tone="stone-deep"
          width={1.1}
          opacity={0.5}
        />
      </At>
    </>
  );
}

/** A step up from the flagstones, with a hollow for each one's token. */
const Dais = () => (
  <>
    <Flat d={circle(DAIS, 33.6, 2.4)} tone="night-deep" opacity={0.4} />
    <Solid d={circle(DAIS, 32.6, 1.7)} tone="wood-deep" shade="barrel" line={1.5} />
    <Solid d={circle(DAIS, 32.6)} tone="wood" shade="slab" line={1.5} />
    {SPACES.map((space) => (
      <g key={space}>
        <Flat
          d={wedge(DAIS, 20, 32.3, space - 0.5, space + 0.5)}
          tone="wood-light"
          opacity={space % 2 ? 0.9 : 0.2}
        />
        <Line
          d={`M${point(DAIS, 20, space + 0.5)}L${point(DAIS, 32.4, space + 0.5)}`}
          tone="wood-deep"
          width={1}
        />
        <Flat d={circle(tokenAt(space), 4.2, 0.35)} tone="brass-light" opacity={0.55} />
        <Flat d={circle(tokenAt(space), 4.2)} tone="wood-deep" />
        <Flat d={circle(tokenAt(space), 3.75, 0.4)} tone="wood" opacity={0.7} />
      </g>
    ))}
    <Solid d={circle(DAIS, 21.4)} tone="brass" line={1.5} />
    <Solid d={circle(DAIS, 20.3)} tone="night-soft" shade="vignette" line={1} />
    <Glow x={200} y={185} r={80} />
  </>
);

/** They lead down into the bottom left corner, under a carpet. */
const Stairs = () => (
  <>
    {times(4).map((index) => {
      const r = 64 - index * 5.2;
      // The steps keep their width, so each takes less of the circle than the one above it.
      const step = (width: number) => wedge(RING, r - 2, r + 3.8, 13 - width / r, 13 + width / r);
      return (
        <g key={index}>
          <At y={13}>
            <Flat d={step(37)} tone="night-deep" opacity={0.4} />
          </At>
          <At y={7}>
            <Solid d={step(37)} tone="stone-deep" shade="slab" line={1.2} />
            <Flat d={step(15)} tone="velvet-deep" />
          </At>
          <Solid d={step(37)} tone="stone" shade="slab" line={1.2} />
          <Line d={step(15)} tone="brass" width={1.6} />
          <Solid d={step(15)} tone="velvet" shade="slab" line={0} />
        </g>
      );
    })}
  </>
);

export const Hall = () => (
  <Art viewBox="0 0 400 400" fit="slice">
    <Wall width={400} height={400} stone={30} mortar="purple-deep" tone="purple-light" />
    <Wash d={box(0, 130, 400, 270)} shade="dusk" opacity={0.8} />
    <At x={43} y={11} scale={0.45}>
      <Window view="moon" />
    </At>
    <At x={357} y={11} scale={0.45}>
      <Window view="bats" />
    </At>
    <At scale={0.3}>
      <Cobweb />
    </At>
    <Pair x={200}>
      <Stairs />
    </Pair>
    <Line d={circle(RING, 49.5)} tone="night-deep" width={10} opacity={0.4} />
    <Solid d={circle(RING, 48.7, 0.9)} tone="stone-deep" shade="barrel" line={1.5} />
    <Solid d={circle(RING, 48.5)} tone="night" shade="slab" line={1.5} />
    {SPACES.map((space) => (
      <Flagstone key={space} space={space} />
    ))}
    <Wash d={circle(RING, 48.5)} shade="vignette" opacity={0.2} />
    <Wash d={circle(RING, 68)} shade="glow" opacity={0.32} />
    <Pair x={200}>
      <Wash d="M26 74h36l70 150H48Z" shade="beam" />
      <Wash d={oval(95, 25, 130)} shade="glow" opacity={0.4} />
      <Wash d={oval(25, 300, 130)} shade="glow" opacity={0.55} />
      <At x={94} y={27} scale={0.42}>
        <Sconce />
      </At>
      <Trinket kind="candlestick" x={-4} y={272} size={42} />
    </Pair>
    <Dais />
    <Trinket kind="pumpkin" x={78} y={366} size={34} />
    <Trinket kind="potion" x={290} y={367} size={32} />
    <Line d={WHOLE} tone="night-deep" width={6} opacity={0.4} />
  </Art>
);
