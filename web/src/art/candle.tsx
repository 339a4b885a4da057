import { Art, type Place } from "./art";
import { type Colour, MARK_PATHS } from "./marks";
import { memo } from "./memo";
import { At, Flame, Flat, Glow, Line, oval, Rod, Shine, Solid } from "./shapes";

export const Candle = memo(({ colour, ...place }: Place & { colour: Colour }) => {
  return (
    <Art {...place}>
      <Glow x={50} y={50} r={50} />
      <Rod d="M76 86c16 2 18-16 8-16q-7 1-6 11" tone="brass" width={3.5} />
      <Solid d="M17 84q33-11 66 0c-3 17-63 17-66 0Z" tone="brass" shade="barrel" />
      <Flat d={oval(50, 85, 28, 5)} tone="brass-deep" />

      <Solid d="M31 37q19-7 38 0l1 47q-20 8-40 0Z" tone={colour} shade="barrel" />
      <Line d="M67 56l.5 26" tone={`${colour}-light`} width={1.5} />
      <Solid
        d="M29 38c0-9 42-9 42 0v13q-3 5-6 0v-4q-4-4-7 0q-4 3-8-1q-7-3-10 1v4q-4 5-7 0v-6q-4-2-4-7Z"
        tone={`${colour}-light`}
        shade="slab"
        line={1.6}
      />
      <Flat d={oval(50, 37, 13, 3)} tone="glow" opacity={0.7} />
      <Line d="M50 37v-8" />
      <Flame x={50} y={31} scale={1.15} />
      <At x={35.5} y={54} scale={0.29}>
        <Flat d={MARK_PATHS[colour]} tone={colour === "yellow" ? "brass-deep" : "cream"} />
      </At>
      <Shine d="M25 89q5 3 12 4" width={1.6} />
    </Art>
  );
});
