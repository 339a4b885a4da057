import { Art, type Place } from "./art";
import { Bunting, Cobweb, Sconce, Taper, Wall, Window } from "./castle";
import { paint, token } from "./paints";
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
  Shadow,
  Shine,
  Solid,
  Sparkle,
  times,
  Wash,
} from "./shapes";

const HALL = box(0, 0, 1600, 1000);

const Banner = () => (
  <>
    <Solid d="M-25 0h50v170L0 150l-25 20Z" tone="velvet" shade="barrel" />
    <Line d="M-18 8v146L0 140l18 14V8" tone="brass" opacity={0.7} />
    <Sparkle x={0} y={70} r={14} tone="brass" />
    <Rod d="M-32 0h64" tone="brass-deep" width={5} />
  </>
);

/**
 * The hall behind every page. An upright phone sees only x from 520 to 1080 and a tablet from 450 to
 * 1150, so the middle bay is a whole picture by itself.
 */
export function Backdrop() {
  return (
    <Art viewBox="0 0 1600 1000" fit="slice">
      <Wall width={1600} height={870} stone={100} />
      <Pair x={800}>
        <Wash d={oval(572, 380, 360)} shade="glow" opacity={0.4} />
      </Pair>
      <Flat d={box(0, 860, 1600, 140)} tone="wood-deep" />
      <Line
        d={`M0 905h1600M0 960h1600${times(17)
          .map((plank) => `M${plank * 100} 860L${plank * 140 - 320} 1000`)
          .join("")}`}
        tone="night-deep"
        width={3}
        opacity={0.4}
      />

      <Solid d={box(-9, 838, 1618, 26)} tone="night-soft" shade="slab" />
      <At x={195} y={250} scale={2.1}>
        <Window view="towers" />
      </At>
      <At x={1405} y={250} scale={2.1}>
        <Window view="bats" />
      </At>
      <At x={800} y={190} scale={2.3}>
        <Window view="moon" />
      </At>
      <Pair x={800}>
        <Line
          d="M403 850V330Q403 60 800-10M403 330Q403 90 0 20"
          tone="night-deep"
          width={70}
          opacity={0.4}
        />
        <Line d="M403 330Q403 60 800-10M403 330Q403 90 0 20" tone="night-soft" width={44} />
        <Solid d={box(371, 330, 64, 520)} tone="night-soft" shade="barrel" line={0} />
        <Solid d={box(358, 308, 90, 34, 12)} tone="night-soft" shade="barrel" />
        <Solid d={box(356, 826, 94, 48, 12)} tone="night-soft" shade="barrel" />
      </Pair>
      <g opacity="0.6">
        {times(3).map((swag) => (
          <At key={swag} x={swag * 750 - 325} y={10}>
            <Bunting width={750} flags={15} />
          </At>
        ))}
      </g>
      <Pair x={800}>
        <At x={403} y={372}>
          <Banner />
        </At>
        <At x={572} y={400} scale={1.4}>
          <Sconce />
        </At>
      </Pair>
      <Solid d={oval(800, 960, 470, 70)} tone="velvet-deep" shade="slab" />
      <Line d={oval(800, 960, 440, 56)} tone="brass-deep" width={4} opacity={0.6} />
      <Trinket kind="pumpkin" x={110} y={750} size={160} />
      <Trinket kind="potion" x={262} y={810} size={90} />
      <Trinket kind="books" x={1320} y={765} size={135} />

      {/* Dims the hall, so that a board or a line of text always stands out. */}
      <Flat d={HALL} tone="night" opacity={0.34} />
      <Wash d={HALL} shade="vignette" opacity={0.7} />
      <At scale={1.9}>
        <Cobweb />
      </At>
      <Pair x={800}>
        <Flame x={572} y={355} scale={1.12} />
      </Pair>
    </Art>
  );
}

const Bracket = () => (
  <>
    <Solid
      d="M-11 16h22v10q0 8-5 11v5q-6 8-12 0v-5q-5-3-5-11Z"
      tone="wood"
      shade="barrel"
      line={1.5}
    />
    <Solid d={oval(0, 29, 2.6)} tone="brass" line={1} />
  </>
);

/** 48 px high at any width: it has no view box, so that the brackets keep their shape. */
export function Shelf() {
  return (
    <svg class="art" aria-hidden="true" width="100%" height="48" overflow="visible">
      <rect x="1%" y="18" width="98%" height="30" fill={paint("dawn")} />
      {["12%", "88%"].map((x) => (
        <svg key={x} x={x} overflow="visible" aria-hidden="true">
          <Bracket />
        </svg>
      ))}
      <rect width="100%" height="20" rx="6" fill={token("wood")} />
      <rect width="100%" height="7" rx="4" fill={token("wood-light")} />
      <Art viewBox="0 0 400 48" fit="stretch">
        <Line
          d="M12 12q40-2 80 0t60 0M120 16q50-2 90 0M190 11q40 3 80 0t70 1M300 16h84"
          tone="wood-deep"
          width={0.9}
          opacity={0.5}
        />
      </Art>
      <rect
        width="100%"
        height="20"
        rx="6"
        fill={paint("slab")}
        stroke={token("ink")}
        stroke-width="1.5"
      />
    </svg>
  );
}

const TRINKETS = {
  candlestick: () => (
    <>
      <Rod d="M25 62c0 18 50 18 50 0" tone="brass" width={3.5} line={1.5} />
      <Solid
        d="M46 54h8v28q4 3 0 6q13 3 14 10H32q1-7 14-10q-4-3 0-6Z"
        tone="brass"
        shade="barrel"
        line={1.6}
      />
      {[25, 50, 75].map((x) => (
        <At key={x} x={x} y={x === 50 ? 50 : 60} scale={0.85}>
          <Taper />
          <Solid d="M-11-1h22q-2 8-11 8t-11-8Z" tone="brass" shade="barrel" line={1.6} />
        </At>
      ))}
    </>
  ),
  books: () => (
    <>
      <Solid d={box(12, 34, 20, 64, 3)} tone="velvet" shade="barrel" />
      <Solid d={box(32, 24, 23, 74, 3)} tone="teal" shade="barrel" />
      <Line d="M15 43h14M15 48h14M15 89h14M35 33h17M35 89h17" tone="gold" />
      <Sparkle x={43.5} y={56} r={8} tone="gold" />
      <Line d={oval(22, 67, 3, 7)} tone="gold" width={1.5} />
      <At x={73} y={98} turn={-17}>
        <Solid d={box(0, -60, 17, 60, 3)} tone="pumpkin" shade="barrel" />
        <Line d="M3-51h11M3-9h11M8.5-40v20" tone="parchment" />
      </At>
    </>
  ),
  pumpkin: () => (
    <>
      <Glow x={50} y={66} r={50} />
      <Solid d="M44 42q1-13 10-19l7 5q-6 5-5 14Z" tone="moss" />
      <Line d="M58 35q10-9 14-3t8-2" tone="moss" />
      <Solid d="M50 41C0 24-4 104 40 97h20C104 104 100 24 50 41Z" tone="pumpkin" />
      <Pair>
        <Line
          d="M44 42C20 46 20 86 36 95M49 43q-6 5-7 11"
          tone="red-deep"
          width={1.6}
          opacity={0.45}
        />
        <Solid d="M29 66c0-15 15-15 15 0q-8-3-15 0Z" tone="yellow-light" line={1.6} />
      </Pair>
      <Solid d="M29 74l13 2v5h7v-4l22-3c-7 21-35 21-42 0Z" tone="yellow-light" line={1.6} />
      <Shine d="M17 59q3-11 12-13" />
    </>
  ),
  potion: () => (
    <>
      <Glow x={50} y={68} r={48} shade="moonglow" />
      <Solid d={box(42, 16, 16, 14, 3)} tone="wood-light" shade="barrel" />
      <Solid d="M41 31h18v15C88 56 82 92 64 98H36C18 92 12 56 41 46Z" tone="moonlight" />
      <Solid d="M26 67q12-7 24 0t24 0q3 20-11 28H37q-14-8-11-28Z" tone="green" line={0} />
      <Solid d={box(37, 27, 26, 7, 3.5)} tone="moonlight" />
      <Flat
        d={
          oval(44, 82, 4) + oval(59, 77, 2.5) + oval(55, 88, 2) + oval(53, 58, 3) + oval(48, 47, 2)
        }
        tone="cream"
        opacity={0.8}
      />
      <Shine d="M29 64q3-9 11-12" width={3} />
      <Sparkle x={76} y={36} r={6} />
    </>
  ),
};

/** Stands on the bottom edge of its box. */
export function Trinket({ kind, ...place }: Place & { kind: keyof typeof TRINKETS }) {
  return (
    <Art {...place}>
      <Shadow x={50} y={97} r={42} />
      {TRINKETS[kind]()}
    </Art>
  );
}

const FOLDS = [0, 30, 54, 88, 116, 150, 174, 200];

/** The left half of a curtain. Mirror it for the right. */
export function Drape() {
  return (
    <Art viewBox="0 0 200 400" fit="stretch">
      <Flat d={box(0, 0, 200, 400)} tone="velvet-deep" />
      {FOLDS.slice(1).map((right, index) => {
        const left = FOLDS[index] ?? 0;
        const hem = `M${left} 384Q${(left + right) / 2} 398 ${right} 384`;
        return (
          <g key={right}>
            <Solid d={`${hem}V0H${left}Z`} tone="velvet" shade="fold" line={0} />
            <Line d={hem} tone="brass" width={4} />
          </g>
        );
      })}
      <Wash d={box(0, 0, 200, 170)} shade="dawn" />
      <Wash d={box(0, 280, 200, 120)} shade="dusk" opacity={0.5} />
      {[0, 100].map((x) => (
        <At key={x} x={x}>
          <Solid d="M0 0h100v20Q50 62 0 20Z" tone="velvet" shade="slab" line={0} />
          <Line d="M4 6q46 30 92 0M4 14q46 36 92 0" tone="velvet-deep" width={1.5} opacity={0.7} />
          <Line d="M1 21q49 41 98 0" tone="brass" width={3} />
        </At>
      ))}
    </Art>
  );
}
