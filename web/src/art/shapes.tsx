/* The brushes that every drawing is made with. They go inside an `Art`. */
import type { ComponentChildren } from "preact";
import { type Paint, paint, token } from "./paints";

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export function box(x: number, y: number, width: number, height: number, r = 0) {
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  return `M${x + r} ${y}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}Z`;
}

/** `[0, 1, … count - 1]`, for things that repeat. */
export const times = (count: number) => Array.from({ length: count }, (_, index) => index);

interface Point {
  x: number;
  y: number;
}

interface Stroke {
  d: string;
  /** A colour token's name, such as "wood-deep". */
  tone?: string;
  /** Set on the paint, since `opacity` itself would make the browser keep a group for each stroke. */
  opacity?: number;
}

interface SolidProps {
  d: string;
  tone: string;
  /** "ball" for round things, "barrel" for upright ones, "slab" for flat ones, "cloth" for sheets. */
  shade?: Paint;
  line?: number;
}

/** An object: a colour, its shading and an outline. */
export function Solid({ d, tone, shade = "ball", line = 2 }: SolidProps) {
  return (
    <>
      <path d={d} fill={token(tone)} />
      <path d={d} fill={paint(shade)} stroke={token("ink")} stroke-width={line} />
    </>
  );
}

export function Flat({ d, tone = "ink", opacity }: Stroke) {
  return <path d={d} fill={token(tone)} fill-opacity={opacity} />;
}

export function Wash({ d, shade, opacity }: { d: string; shade: Paint; opacity?: number }) {
  return <path d={d} fill={paint(shade)} fill-opacity={opacity} />;
}

export function Line({ d, tone = "ink", width = 2, opacity }: Stroke & { width?: number }) {
  return (
    <path d={d} fill="none" stroke={token(tone)} stroke-width={width} stroke-opacity={opacity} />
  );
}

/** A thick line with an outline: a handle, an arm, a stalk. */
export function Rod({ d, tone, width, line = 2 }: Stroke & { width: number; line?: number }) {
  return (
    <>
      <Line d={d} width={width + 2 * line} />
      <Line d={d} tone={tone} width={width} />
    </>
  );
}

export function Shine({ d, width = 2.5 }: { d: string; width?: number }) {
  return <Line d={d} tone="sheet" width={width} opacity={0.7} />;
}

export function Glow({ x, y, r, shade = "glow" }: Point & { r: number; shade?: Paint }) {
  return <Wash d={oval(x, y, r)} shade={shade} />;
}

export function Shadow({ x, y, r }: Point & { r: number }) {
  return <Wash d={oval(x, y, r, r / 4)} shade="shadow" />;
}

interface AtProps extends Partial<Point> {
  turn?: number;
  scale?: number;
  flip?: boolean;
  children: ComponentChildren;
}

/** Moves its children's origin to a point, and turns, scales or mirrors them about it. */
export function At({ x = 0, y = 0, turn = 0, scale = 1, flip, children }: AtProps) {
  const across = flip ? -scale : scale;
  return (
    <g transform={`translate(${x} ${y})rotate(${turn})scale(${across} ${scale})`}>{children}</g>
  );
}

/** Draws its children, and again mirrored about the upright line at `x`. */
export function Pair({ x = 50, children }: { x?: number; children: ComponentChildren }) {
  return (
    <>
      {children}
      <At x={2 * x} flip>
        {children}
      </At>
    </>
  );
}

export function Eye({ x, y, r = 4 }: Point & { r?: number }) {
  return (
    <At x={x} y={y} scale={r / 4}>
      <Flat d={oval(0, 0, 4, 5)} />
      <Flat d="M-2.6 2q2.6 2 5.2 0q-.8 2.2-2.6 2.2t-2.6-2.2" tone="stone" />
      <Flat d={oval(-1.2, -1.9, 1.6) + oval(1.7, 1, 0.7)} tone="sheet" />
    </At>
  );
}

export function Cheek({ x, y, r = 6 }: Point & { r?: number }) {
  return <Wash d={oval(x, y, r, r * 0.75)} shade="cheek" />;
}

/** An open, laughing mouth that hangs from its point. */
export function Laugh({ x, y, r = 6 }: Point & { r?: number }) {
  return (
    <At x={x} y={y} scale={r / 6}>
      <Flat d="M-5 0q5 1.4 10 0q1.4 0 1 1.5c-1.5 8.5-10.5 8.5-12 0q-.4-1.5 1-1.5" />
      <Flat d="M-3.2 5.5q3.2-3 6.4 0q-3.2 3-6.4 0" tone="blush" />
    </At>
  );
}

/** A flame that stands on its point, in a pool of light. */
export function Flame({ x, y, scale = 1 }: Point & { scale?: number }) {
  return (
    <At x={x} y={y} scale={scale}>
      <Glow x={0} y={-10} r={24} shade="halo" />
      <Flat d="M0 0c-10 0-10-10-4-16q4-4 4-9c6 5 9 11 8.5 17q-1 8-8.5 8" tone="flame" />
      <Flat d="M0-1c-7 0-6-7-3-11l3.5-5c3 4 9 15-.5 16" tone="yellow" />
      <Flat d="M0-1c-4 0-3-5 0-9c3 4 4 9 0 9" tone="cream" />
    </At>
  );
}

export function Sparkle({ x, y, r, tone = "glow" }: Point & { r: number; tone?: string }) {
  const at = (across: number, down: number) => `${x + (across * r) / 6} ${y + (down * r) / 6}`;
  const rays = `Q${at(1, -1)} ${at(6, 0)}Q${at(1, 1)} ${at(0, 6)}Q${at(-1, 1)} ${at(-6, 0)}Q${at(-1, -1)} ${at(0, -6)}`;
  return <Flat d={`M${at(0, -6)}${rays}`} tone={tone} />;
}
