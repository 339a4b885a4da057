/* The disc and its three mirrors. All are drawn in one box of 260, so that they stack as layers. */

import type { ComponentChildren } from "preact";
import { Art, type Place } from "../../../art/art";
import { memo } from "../../../art/memo";

import {
  At,
  Flat,
  Glow,
  Line,
  oval,
  Pair,
  Rod,
  Shadow,
  Solid,
  Sparkle,
  times,
  Wash,
} from "../../../art/shapes";
import type { Colour } from "../model/types";
import { Child } from "./children";

const Layer = ({ children, ...place }: Place & { children: ComponentChildren }) => (
  <Art viewBox="0 0 260 260" {...place}>
    {children}
  </Art>
);

const GLASS = "M64 194V84c0-84 132-84 132 0v110Z";
const WING = "M12 203V104c0-52 41-62 41-12v102Z";

const STUDS = times(13)
  .map((stud) => {
    const angle = ((stud + 1) / 14) * Math.PI;
    return `M${(130 + 126 * Math.cos(angle)).toFixed(1)} ${(213 + 39 * Math.sin(angle)).toFixed(1)}h0`;
  })
  .join("");

export const Turntable = () => (
  <Layer>
    <Shadow x={130} y={238} r={140} />
    <Solid d="M3 206v13a127 39 0 0 0 254 0v-13Z" tone="wood" shade="barrel" />
    <Line d={STUDS} tone="gold" width={4.5} />
    <Solid d={oval(130, 206, 127, 39)} tone="brass" shade="slab" />
    <Solid d={oval(130, 205, 121, 35)} tone="velvet" shade="slab" line={1.2} />
    <Line d={oval(130, 206, 104, 28)} tone="gold" width={1.4} opacity={0.7} />
    <Wash d={oval(130, 212, 100, 28)} shade="glow" opacity={0.7} />
  </Layer>
);

const Frame = ({ d, width }: { d: string; width: number }) => (
  <>
    <Rod d={d} tone="brass" width={width} />
    <Line d={d} tone="brass-deep" width={width / 2.2} opacity={0.5} />
    <At x={-0.8} y={-0.8}>
      <Line d={d} tone="brass-light" width={width / 4} />
    </At>
  </>
);

export const Wings = () => (
  <Layer>
    <Pair x={130}>
      <Wash d={WING} shade="glass" />
      <Flat d={WING} tone="night" opacity={0.25} />
      <Flat d="M12 140l41-50v16l-41 50ZM12 165l41-50v5l-41 50Z" tone="sheet" opacity={0.3} />
      <Frame d={WING} width={7} />
      <Solid d="M36 42q10 10 0 20q-10-10 0-20Z" tone="brass" line={1.6} />
    </Pair>
  </Layer>
);

const JEWELS = [
  [64, 192],
  [64, 138],
  [64, 84],
  [85, 35],
] as const;

/** The tall mirror. Behind a child, its glass takes on the colour of the candle. */
export const Mirror = memo(({ light }: { light?: Colour }) => (
  <Layer>
    {light ? (
      <Solid
        d={GLASS}
        tone={light === "black" ? "stone-light" : `${light}-light`}
        shade="slab"
        line={0}
      />
    ) : (
      <Glass />
    )}
    <Pair x={130}>
      <Rod d="M122 16c-10-14-32-4-24 6M58 78c-16-4-12-24-2-18" tone="brass" width={4} line={1.6} />
    </Pair>
    <Frame d={GLASS} width={10} />
    <Pair x={130}>
      {JEWELS.map(([x, y]) => (
        <Solid key={y} d={oval(x, y, 4.2)} tone="teal" line={1.2} />
      ))}
    </Pair>
    <Solid d="M130 2q18 16 0 32q-18-16 0-32Z" tone="brass" />
    <Solid d={oval(130, 18, 4, 6)} tone="teal" line={1.2} />
  </Layer>
));

const Glass = () => (
  <>
    <Wash d={GLASS} shade="glass" />
    <Glow x={130} y={100} r={64} shade="moonglow" />
    <Flat
      d="M64 122l96-94l20 14L64 156ZM64 168L187 50l3 6L64 177ZM130 194l66-64v14l-52 50Z"
      tone="sheet"
      opacity={0.3}
    />
    <Sparkle x={96} y={66} r={10} tone="sheet" />
    <Sparkle x={168} y={112} r={7} tone="sheet" />
  </>
);

/** The whole disc as one drawing, for small pictures. */
export const MirrorDisc = memo(({ candle, ...place }: Place & { candle?: Colour }) => (
  <Art {...place}>
    <Turntable />
    <Wings />
    <Mirror light={candle} />
    {candle && <Child candle={candle} x={27} y={14} size={46} height={59.5} />}
  </Art>
));
