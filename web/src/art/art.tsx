/*
 * The house style: a picture book of a friendly castle by candlelight.
 *
 *  1. Build every object from `Solid` (shapes.tsx): a token's colour, soft shading, an ink line.
 *  2. Lines are plum ink with round ends, about 2% of the object's size. Never pure black.
 *  3. Warm light falls from the upper left; shade is plum, and moonlight is a cool rim on the right.
 *  4. Shapes are plump and a little lopsided. Round every corner; bow every long edge.
 *  5. Things have thickness: a `-deep` edge below, one `Shine` above, a `Shadow` where they stand.
 *  6. Faces have low, wide-set `Eye`s with a glint, `Cheek`s and a small mouth. No fangs, no scowls.
 *  7. Every flame has a `Glow`. What matters is bright and outlined; scenery is dim and unlined.
 *  8. Give each material two or three strokes of texture (grain, rivets, folds), and then stop.
 *  9. Colours are tokens. A piece's or seat's colour always comes with its mark or badge.
 * 10. No text, emoji, filters, `<style>` or style strings. Shared gradients live in paints.tsx.
 */
import type { ComponentChildren } from "preact";

/** Where a drawing goes inside another svg: its top left corner and its size. */
export interface Place {
  x?: number;
  y?: number;
  size?: number;
  /** For a box that is not square. `size` is then its width. */
  height?: number;
}

const FITS = { whole: "xMidYMid meet", slice: "xMidYMid slice", stretch: "none" };

interface ArtProps extends Place {
  viewBox?: string;
  fit?: keyof typeof FITS;
  children: ComponentChildren;
}

/** A decorative drawing. It fills its parent's box unless it is given a place. */
export function Art({
  viewBox = "0 0 100 100",
  fit = "whole",
  x,
  y,
  size,
  height = size,
  children,
}: ArtProps) {
  return (
    <svg
      class="art"
      aria-hidden="true"
      viewBox={viewBox}
      preserveAspectRatio={FITS[fit]}
      overflow={fit === "slice" ? "hidden" : "visible"}
      x={x}
      y={y}
      width={size ?? "100%"}
      height={height ?? "100%"}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {children}
    </svg>
  );
}
