import { Art } from "../../art/art";
import { FlyingBat, Moon, Stars, Towers } from "../../art/castle";
import { Ghost, type Mood } from "../../art/ghost";
import { type Colour, MARK_PATHS } from "../../art/marks";
import {
  At,
  box,
  Flat,
  Glow,
  Line,
  oval,
  Pair,
  Rod,
  Shine,
  Solid,
  Sparkle,
  times,
  Wash,
} from "../../art/shapes";

const TEETH = 10;
const PITCH = 360 / TEETH;
const RADIUS = 23;

function polar(degrees: number, radius: number) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.cos(angle), radius * Math.sin(angle)] as const;
}

const COG = `M${times(TEETH).map((tooth) => {
  const corner = (offset: number, height: number) => polar(tooth * PITCH + offset, RADIUS + height);
  return [corner(-11, -4), corner(-5, 3.6), corner(5, 3.6), corner(11, -4)];
})}Z`;

/** Each wheel's colour, and the direction from it to the next. */
const CHAIN: [Colour, number][] = [
  ["purple", 28],
  ["red", -32],
  ["yellow", 24],
  ["purple", -24],
  ["green", 32],
  ["blue", -28],
  ["purple", 0],
];

/** Sets each wheel against the last, turned so that a gap meets a tooth. */
function meshed() {
  let [x, y, turn] = [-121, 0, 0];
  return CHAIN.map(([colour, bearing]) => {
    const wheel = { colour, x, y, turn };
    const [across, down] = polar(bearing, 2 * RADIUS);
    [x, y, turn] = [x + across, y + down, 2 * bearing + 180 + PITCH / 2 - turn];
    return wheel;
  });
}

function Wheel({ colour, x, y, turn }: ReturnType<typeof meshed>[number]) {
  return (
    <At x={x} y={y}>
      <At x={1} y={3} turn={turn}>
        <Flat d={COG} tone="night-deep" opacity={0.7} />
      </At>
      <At turn={turn}>
        <Solid d={COG} tone={colour === "purple" ? "purple-light" : colour} line={1.5} />
      </At>
      <Solid d={oval(0, 0, 13.5)} tone={`${colour}-deep`} shade="dawn" line={0} />
      <At x={-9} y={-9} scale={0.18}>
        <Flat d={MARK_PATHS[colour]} tone={`${colour}-light`} />
      </At>
      <Shine d="M-15-6q3-7 9-9" width={1.6} />
    </At>
  );
}

function Rider({ x, y, turn, mood }: { x: number; y: number; turn: number; mood: Mood }) {
  return (
    <At x={x} y={y}>
      <Rod d="M0 26v50" tone="brass" width={4} line={1.4} />
      <At turn={turn}>
        <Line d="M-38 14c-8-9 14-14 38-14s46 3 40 12" tone="moonlight" opacity={0.5} />
        <Ghost mood={mood} x={-43} y={-50} size={86} />
        <Line
          d="M-43 22c0 13 44 17 70 10M36 29q10-4 9-9M-24 42q22 7 44 0"
          tone="gold"
          width={2.2}
        />
      </At>
    </At>
  );
}

function Bulb({ x, y }: { x: number; y: number }) {
  return (
    <>
      <Glow x={x} y={y} r={11} />
      <Flat d={oval(x, y, 2.8)} tone="yellow-light" />
    </>
  );
}

const Canopy = () => (
  <>
    {times(10).map((stripe) => {
      const left = stripe * 34 - 170;
      const drop = (x: number) => 30 - (x * x) / 2400;
      const [from, to] = [drop(left), drop(left + 34)];
      return (
        <g key={stripe}>
          <Solid
            d={`M0-40Q${left * 0.5} 0 ${left} ${from}q${17} ${26} 34 ${to - from}Q${left * 0.5 + 17} 0 0-40Z`}
            tone={stripe % 2 ? "parchment" : "velvet-light"}
            shade="slab"
            line={1.4}
          />
          <Bulb x={left + 17} y={(from + to) / 2 + 15} />
        </g>
      );
    })}
  </>
);

const CASE = "M-158 236v-70q0-22 22-22h272q22 0 22 22v70Z";

export function Cover() {
  return (
    <Art viewBox="0 0 400 300" fit="slice">
      <Wash d={box(0, 0, 400, 300)} shade="sky" />
      <Flat d={box(0, 0, 400, 300)} tone="teal" opacity={0.3} />
      <Stars count={34} width={400} height={140} />
      <Moon x={22} y={62} r={13} />
      <At x={381} y={66} turn={12} scale={0.8}>
        <FlyingBat />
      </At>
      <At x={378} y={196} scale={1.3}>
        <Towers />
      </At>
      <Flat d="M0 176q60-10 200 20q120-10 200-4v108H0Z" tone="night" />
      <Glow x={200} y={124} r={200} />
      <Pair x={200}>
        <Rod d="M50 20v140" tone="parchment" width={6} line={1.4} />
        <Line
          d={times(10)
            .map((band) => `M48 ${36 + band * 12}l4-3`)
            .join("")}
          tone="velvet"
          width={3}
        />
      </Pair>
      <At x={200} y={-2}>
        <Canopy />
      </At>
      <Rider x={102} y={96} turn={-14} mood="happy" />
      <Rider x={298} y={96} turn={15} mood="oops" />
      <Rider x={200} y={92} turn={5} mood="cheer" />
      <At x={200}>
        <Rod d="M-158 186h-18v-26" tone="brass" width={5} line={1.6} />
        <Solid d={oval(-176, 154, 9)} tone="red" />
        <Solid d={CASE} tone="wood-deep" shade="slab" />
        <Rod d={CASE} tone="brass" width={7} line={1.6} />
        {times(11).map((bulb) => (
          <Bulb key={bulb} x={bulb * 27 - 135} y={144} />
        ))}
        <At y={181}>
          {meshed().map((wheel) => (
            <Wheel key={wheel.x} {...wheel} />
          ))}
        </At>
        <Solid d="M-172 232h344l8 70h-360Z" tone="velvet-deep" shade="slab" />
      </At>
      <Wash d={box(0, 220, 400, 80)} shade="dusk" />
      <Sparkle x={150} y={66} r={6} />
      <Sparkle x={252} y={116} r={5} />
    </Art>
  );
}
