import { Art, type Place } from "./art";
import { Line, oval, Solid } from "./shapes";

/** Each piece colour's own shape, in a box of 100: heart, sun, fir, drop, diamond and ring. */
export const MARK_PATHS = {
  red: "M50 90C24 72 7 56 7 36C7 12 39 6 50 29C61 6 93 12 93 36C93 56 76 72 50 90Z",
  yellow: `${oval(50, 50, 26)}M41 18L50 0L59 18ZM66 21L85 15L79 34ZM82 41L100 50L82 59ZM79 66L85 85L66 79ZM59 82L50 100L41 82ZM34 79L15 85L21 66ZM18 59L0 50L18 41ZM21 34L15 15L34 21Z`,
  green: "M50 5L76 41H65L91 78H59V94H41V78H9L35 41H24Z",
  blue: "M50 4C60 24 81 42 81 63A31 31 0 0 1 19 63C19 42 40 24 50 4Z",
  black: "M50 4Q66 30 87 50Q66 70 50 96Q34 70 13 50Q34 30 50 4Z",
  purple: `${oval(50, 50, 42)}M31 50a19 19 0 1 1 38 0a19 19 0 1 1-38 0Z`,
};

export type Colour = keyof typeof MARK_PATHS;

/** The cream edge keeps the dark colours visible on the night. */
export function ColourMark({ colour, ...place }: Place & { colour: Colour }) {
  return (
    <Art viewBox="-6 -6 112 112" {...place}>
      <Line d={MARK_PATHS[colour]} tone="cream" width={12} />
      <Solid d={MARK_PATHS[colour]} tone={colour} line={4} />
    </Art>
  );
}
