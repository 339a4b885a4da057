/** A gradient's stop: how far along it is, a colour token and an opacity. */
type Stop = [offset: number, tone: string, opacity: number];

const fading = (tone: string, strength: number): Stop[] => [
  [0, tone, strength],
  [0.35, tone, strength * 0.45],
  [0.7, tone, strength * 0.12],
  [1, tone, 0],
];

const ROUND = {
  // Orange thinned over indigo turns to mud, so candlelight reddens as it fades.
  glow: [
    [0, "gold", 0.8],
    [0.3, "pumpkin", 0.45],
    [0.65, "velvet-light", 0.18],
    [1, "velvet-light", 0],
  ],
  halo: fading("glow", 0.9),
  moonglow: fading("moonlight", 0.7),
  cheek: [
    [0.4, "blush", 0.85],
    [1, "blush", 0],
  ],
  shadow: [
    [0.45, "night-deep", 0.55],
    [1, "night-deep", 0],
  ],
  vignette: [
    [0.55, "night-deep", 0],
    [1, "night-deep", 0.7],
  ],
} satisfies Record<string, Stop[]>;

const LIT_FROM_UPPER_LEFT = {
  ball: [
    [0, "cream", 0.38],
    [0.42, "cream", 0],
    [0.55, "purple-deep", 0],
    [0.86, "purple-deep", 0.34],
    [1, "moonlight", 0.4],
  ],
  cloth: [
    [0.45, "sheet-deep", 0],
    [1, "sheet-deep", 1],
  ],
} satisfies Record<string, Stop[]>;

const ACROSS = {
  barrel: [
    [0, "purple-deep", 0.15],
    [0.25, "cream", 0.3],
    [0.5, "cream", 0],
    [1, "purple-deep", 0.42],
  ],
  fold: [
    [0, "night-deep", 0.6],
    [0.3, "velvet-light", 0.1],
    [0.45, "velvet-light", 0.6],
    [0.65, "velvet-deep", 0.25],
    [1, "night-deep", 0.6],
  ],
} satisfies Record<string, Stop[]>;

const DOWN = {
  slab: [
    [0, "cream", 0.25],
    [0.4, "cream", 0],
    [1, "purple-deep", 0.22],
  ],
  dusk: [
    [0, "night-deep", 0],
    [1, "night-deep", 0.9],
  ],
  dawn: [
    [0, "night-deep", 0.7],
    [1, "night-deep", 0],
  ],
  beam: [
    [0, "moonlight", 0.3],
    [1, "moonlight", 0],
  ],
  sky: [
    [0, "night", 1],
    [1, "sky", 1],
  ],
  glass: [
    [0, "moonlight", 1],
    [1, "sky", 1],
  ],
} satisfies Record<string, Stop[]>;

export type Paint = keyof (typeof ROUND & typeof LIT_FROM_UPPER_LEFT & typeof ACROSS & typeof DOWN);

/** A shared gradient, as the value of `fill` or `stroke`. */
export const paint = (name: Paint) => `url(#paint-${name})`;

/** A colour token, as the value of `fill` or `stroke`. */
export const token = (tone: string) => `var(--${tone})`;

function gradients(
  Gradient: "radialGradient" | "linearGradient",
  table: Record<string, Stop[]>,
  geometry: Record<string, number> = {},
) {
  return Object.entries(table).map(([name, stops]) => (
    <Gradient key={name} id={`paint-${name}`} {...geometry}>
      {stops.map(([offset, tone, opacity]) => (
        <stop key={offset} offset={offset} stop-color={token(tone)} stop-opacity={opacity} />
      ))}
    </Gradient>
  ));
}

/** Mount once a page, and never under `display: none`, which switches gradients off. */
export function Paints() {
  return (
    <svg class="art" aria-hidden="true" width="0" height="0">
      {gradients("radialGradient", ROUND)}
      {gradients("radialGradient", LIT_FROM_UPPER_LEFT, { cx: 0.36, cy: 0.28, r: 0.8 })}
      {gradients("linearGradient", ACROSS)}
      {gradients("linearGradient", DOWN, { x2: 0, y2: 1 })}
      <clipPath id="cameo">
        <circle cx="50" cy="50" r="47" />
      </clipPath>
    </svg>
  );
}
