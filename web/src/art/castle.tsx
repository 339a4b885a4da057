/* Parts of the castle that the backdrop and the games' covers share. They go inside an `Art`. */
import { token } from "./paints";
import {
  At,
  box,
  Flame,
  Flat,
  Glow,
  Line,
  oval,
  Pair,
  Rod,
  Solid,
  Sparkle,
  times,
  Wash,
} from "./shapes";

/** A fixed scatter from 0 to 1, so that a scene looks irregular but the same on every visit. */
export const scatter = (index: number) => Math.abs(Math.sin(index * 12.9898) * 43758.5) % 1;

interface WallProps {
  width: number;
  height: number;
  /** How long one stone is. */
  stone: number;
  mortar?: string;
  tone?: string;
}

/** A stone wall from the origin. Its stones are merged into three paths to keep the page light. */
export function Wall({ width, height, stone, mortar = "night", tone = "stone-deep" }: WallProps) {
  const course = stone * 0.52;
  const columns = Math.ceil(width / stone) + 1;
  const stones = times(columns * Math.ceil(height / course)).map((index) => {
    const row = Math.floor(index / columns);
    const x = ((index % columns) - (row % 2) / 2 - scatter(row) / 4) * stone;
    return box(Math.round(x), row * course, stone * 0.95, course * 0.9, stone / 10);
  });
  return (
    <>
      <Flat d={box(0, 0, width, height)} tone={mortar} />
      {times(3).map((batch) => (
        <Flat
          key={batch}
          d={stones.filter((_, index) => Math.floor(scatter(index) * 3) === batch).join("")}
          tone={tone}
          opacity={0.16 + batch * 0.12}
        />
      ))}
    </>
  );
}

export function Stars({ count, width, height }: { count: number; width: number; height: number }) {
  return (
    <>
      {times(count).map((index) => (
        <Sparkle
          key={index}
          x={((index + 0.5) / count) * width}
          y={scatter(index + 7) * height}
          r={1.5 + scatter(index + 40) * 2.5}
        />
      ))}
    </>
  );
}

/** Far-off towers, standing on the origin. */
export function Towers() {
  return (
    <>
      <Flat
        d="M-40 0q6-8 12-9v-19h-3l9-17l9 17h-3v8h8v-22h-4l12-24l12 24H8v26h8v-8h-3l8-15l8 15h-3v15q8 2 14 9Z"
        tone="night-deep"
      />
      <Line d="M0-35v4M-22-23v2M21-19v2M-3-18v2" tone="gold" width={3} />
    </>
  );
}

export function Moon({ x, y, r }: { x: number; y: number; r: number }) {
  return (
    <At x={x} y={y} scale={r / 10}>
      <Glow x={0} y={0} r={26} shade="moonglow" />
      <Flat d="M2-10A10 10 0 1 0 10 3A8 8 0 0 1 2-10" tone="glow" />
    </At>
  );
}

export const FlyingBat = () => (
  <Pair x={0}>
    <Flat d="M.2-2L-2-5l-1 3Q-7-2-9-7Q-15-4-16 2q4-3 6 1q4-2 6 1q2 2 4.2 2Z" tone="night-deep" />
  </Pair>
);

const ARCH = "M-40 140V56Q-40 16 0 0Q40 16 40 56v84Z";

const Hills = () => <Flat d="M-40 140v-22q22-16 42 0q20-18 38-12v34Z" tone="night" />;

const VIEWS = {
  moon: () => (
    <>
      <Moon x={-17} y={48} r={13} />
      <Hills />
    </>
  ),
  towers: () => (
    <At y={140}>
      <Towers />
    </At>
  ),
  bats: () => (
    <>
      <At x={-16} y={92} turn={-14}>
        <FlyingBat />
      </At>
      <At x={19} y={103} turn={12} scale={0.7}>
        <FlyingBat />
      </At>
      <Hills />
    </>
  ),
};

/** An arched window, 100 wide and 160 high, that hangs from the origin. */
export function Window({ view }: { view: keyof typeof VIEWS }) {
  return (
    <>
      <Wash d="M-42 148h84l36 130H-78Z" shade="beam" opacity={0.5} />
      <Line d={ARCH} tone="night-deep" width={22} />
      <path
        d={ARCH}
        stroke={token("stone-deep")}
        stroke-width="17"
        stroke-dasharray="20 2"
        stroke-linecap="butt"
      />
      <Wash d={ARCH} shade="sky" />
      <Sparkle x={13} y={28} r={2.5} />
      <Sparkle x={25} y={52} r={4} />
      <Sparkle x={-29} y={82} r={2.5} />
      <Sparkle x={28} y={84} r={2} />
      {VIEWS[view]()}
      <Line d={`${ARCH}M0 0v72M-40 72h80`} tone="night-deep" width={3.5} />
      <Solid d={box(-55, 138, 110, 12, 4)} tone="stone-deep" shade="slab" line={1} />
      <Line d="M-38 140h76" tone="moonlight" width={1.5} opacity={0.5} />
    </>
  );
}

/** A white candle, 34 high with its flame above, that stands on the origin. */
export const Taper = () => (
  <>
    <Solid d="M-6 0v-30q6-4 12-2V0Z" tone="parchment" shade="barrel" line={1.2} />
    <Line d="M-3-29v8M2-30v4" tone="cream" width={3} />
    <Flame x={0} y={-32} scale={0.8} />
  </>
);

export const Sconce = () => (
  <>
    <Wash d={oval(0, -34, 130)} shade="glow" opacity={0.45} />
    <Pair x={0}>
      <Rod d="M0 4C-2 26-22 26-19 14q3-5 7 0" tone="brass" width={2.2} line={1} />
    </Pair>
    <Solid d="M0 2q15 14 0 42q-15-28 0-42Z" tone="brass" line={1.2} />
    <Taper />
    <Solid d="M-15-1h30q-3 9-15 9t-15-9Z" tone="brass" shade="barrel" line={1.2} />
  </>
);

/** A cobweb in a top left corner, with its spider. */
export const Cobweb = () => (
  <>
    <Line
      d="M0 0l92 24M0 0l66 62M0 0l26 90M30 0q-5 4-3 7q-9 4-7 12q-8-1-12 8q-4-2-8 2M58 0q-9 7-5 14q-17 7-14 23q-16-1-24 15q-8-4-15 4M86 0q-12 10-7 21q-25 10-21 33q-23 0-35 24q-12-5-23 5M58 54v46"
      tone="stone-light"
      width={0.9}
      opacity={0.45}
    />
    <Pair x={58}>
      <Line d="M54 102q-6-5-9 0M53 105q-7-1-8 5M54 108q-5 2-4 7" tone="stone" width={1.3} />
    </Pair>
    <Solid d={oval(58, 105, 7)} tone="stone" line={1} />
    <Pair x={58}>
      <Flat d={oval(55.4, 104, 2.5)} tone="sheet" />
      <Flat d={oval(55.8, 104.5, 1.2)} />
    </Pair>
  </>
);

const FLAGS = ["velvet-light", "gold", "teal", "pumpkin", "purple-light"];

/** A string of flags that sags to the right of the origin. */
export function Bunting({ width, flags }: { width: number; flags: number }) {
  const sag = width / 8;
  return (
    <>
      <Line d={`M0 0q${width / 2} ${2 * sag} ${width} 0`} tone="wood-light" width={1.2} />
      {times(flags).map((index) => {
        const along = (index + 0.5) / flags;
        return (
          <At
            key={index}
            x={along * width}
            y={4 * sag * along * (1 - along)}
            turn={27 - 54 * along}
            scale={width / flags / 26}
          >
            <Solid
              d="M-10 0h20Q7 13 0 24Q-7 13-10 0Z"
              tone={FLAGS[index % FLAGS.length] ?? ""}
              shade="slab"
              line={0}
            />
          </At>
        );
      })}
    </>
  );
}
