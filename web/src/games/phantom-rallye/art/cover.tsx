import { Art } from "../../../art/art";
import { FlyingBat, Moon, Stars, Towers } from "../../../art/castle";
import { Ghost, type Mood } from "../../../art/ghost";
import { type Colour, MARK_PATHS } from "../../../art/marks";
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
  Shine,
  Solid,
  times,
  Wash,
} from "../../../art/shapes";
import { polar } from "../model/teeth";

const TEETH = 10;
const PITCH = 360 / TEETH;
const RADIUS = 23;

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
        <Ghost mood={mood} x={-43} y={-50} size={86} />
        <Line d="M-36 14c-16 8 6 21 42 20q34-3 33-15" tone="glow" width={2} />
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

const CASE = "M-152 229v-61q0-24 24-24h256q24 0 24 24v61Z";

/** The mouse who hangs from the crank. The origin is the handle. */
const Mechanic = () => (
  <>
    <Line d="M-14 46c-16 10-20-8-12-12" tone="blush" width={2} />
    <Rod d="M-12 46l-5 10M-3 46l5 8" tone="stone-light" width={4.5} line={1.3} />
    <Solid d={oval(-9, 38, 10, 12)} tone="red" line={1.4} />
    <Rod d="M-3 34Q13 28 5 3" tone="stone-light" width={4} line={1.3} />
    <Solid d={oval(-25, 9, 8) + oval(-8, 4, 7)} tone="blush" line={1.4} />
    <Solid d="M-25 19c0-15 20-14 24-4l5 4c-4 13-29 14-29 0Z" tone="stone-light" line={1.4} />
    <Cheek x={-18} y={22} r={4} />
    <Eye x={-14} y={17} r={2} />
    <Eye x={-5} y={15.5} r={1.8} />
    <Laugh x={-8} y={22} r={3.2} />
    <Flat d={oval(3.5, 18.5, 2)} />
  </>
);

const BigWheel = () => (
  <>
    <Line
      d={`${oval(0, 0, 44) + oval(0, 0, 30)}M-26 120L0 0l26 120${times(12)
        .map((spoke) => `M0 0L${polar(spoke * 30, 44)}`)
        .join("")}`}
      tone="night"
      width={1.6}
    />
    {times(12).map((spoke) => {
      const [x, y] = polar(spoke * 30, 44);
      return <Bulb key={spoke} x={x} y={y} />;
    })}
  </>
);

const Machine = () => (
  <>
    <Solid d={box(-146, 20, 292, 130)} tone="velvet" shade="dawn" line={0} />
    {times(9).map((ray) => (
      <At key={ray} y={146} turn={ray * 20 - 80}>
        <Flat d="M0 0l-12-136h24Z" tone="gold" opacity={0.18} />
      </At>
    ))}
    <Wash d={oval(0, 100, 150, 96)} shade="glow" />
    <Pair x={0}>
      <Solid d="M-146 20h50q-8 52-40 78q10 22 8 48h-18Z" tone="teal" shade="barrel" line={1.4} />
      <Line d="M-114 24q-6 44-26 72M-130 24q-2 40-12 70" tone="night" width={1.2} opacity={0.4} />
      <Rod d="M-146 20v136" tone="parchment" width={6} line={1.4} />
      <Line
        d={times(10)
          .map((band) => `M-148 ${36 + band * 12}l4-3`)
          .join("")}
        tone="velvet"
        width={3}
      />
    </Pair>
    <Canopy />
    <Rider x={-92} y={98} turn={-16} mood="happy" />
    <Rider x={94} y={98} turn={16} mood="hiding" />
    <Rider x={0} y={92} turn={5} mood="cheer" />
    <Rod d="M-152 190h-16v-38h-14" tone="brass" width={4.5} line={1.5} />
    <Rod d="M-174 152h-12" tone="red" width={8} line={1.5} />
    <At x={-184} y={149} scale={1.12}>
      <Mechanic />
    </At>
    <Solid d={CASE} tone="wood-deep" shade="dawn" />
    <Wash d={oval(0, 186, 150, 44)} shade="glow" opacity={0.7} />
    <Rod d={CASE} tone="brass" width={7} line={1.6} />
    {times(11).map((bulb) => (
      <Bulb key={bulb} x={bulb * 25 - 125} y={144} />
    ))}
    <At y={175.5} scale={0.96}>
      {meshed().map((wheel) => (
        <Wheel key={wheel.x} {...wheel} />
      ))}
    </At>
    {times(12).map((fold) => (
      <Solid
        key={fold}
        d={box(fold * 27 - 162, 226, 27, 110)}
        tone="velvet"
        shade="fold"
        line={0}
      />
    ))}
    <Flat d={box(-162, 226, 324, 110)} tone="velvet-deep" opacity={0.55} />
    <Solid d={box(-168, 224, 336, 9, 4.5)} tone="wood-light" shade="slab" line={1.6} />
  </>
);

export function Cover() {
  return (
    <Art viewBox="0 0 400 300" fit="slice">
      <Flat d={box(0, 0, 400, 300)} tone="teal" />
      <Wash d={box(0, 0, 400, 190)} shade="dawn" />
      <Stars count={34} width={400} height={130} />
      <Moon x={26} y={30} r={14} />
      <At x={22} y={102} scale={0.72}>
        <BigWheel />
      </At>
      <At x={386} y={70} turn={12} scale={0.7}>
        <FlyingBat />
      </At>
      <At x={388} y={204} scale={1.2}>
        <Towers />
      </At>
      <Flat d="M0 186q60-10 200 20q120-10 200-4v98H0Z" tone="night-soft" />
      <At x={212} y={2} turn={-3} scale={0.97}>
        <Machine />
      </At>
      <Wash d={box(0, 218, 400, 82)} shade="dusk" />
    </Art>
  );
}
