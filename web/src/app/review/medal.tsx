import { Art } from "../../art/art";
import { SeatBadge } from "../../art/portraits";
import { At, Flat, Line, oval, Rod, Shine, Solid, Sparkle } from "../../art/shapes";
import type { TurningPoint } from "../../backend/wire";

const LEAF = "M0 0C-22-14-19-33-7-32Q-2-31 0-26Q2-31 7-32C19-33 22-14 0 0Z";
const THUMB = "M38 48q10-8 11-24q10-3 11 8l-2 12h14q8 1 6 8q3 5-2 9q1 6-4 8q-1 7-9 7H46q-5 0-8-3Z";
const CLOUD =
  "M33 58q-14-2-12-14q2-8 10-8q2-14 16-13q7 0 11 6q14-3 16 9q9 4 6 13q-4 8-14 7q-6 8-16 4q-10 4-17-4Z";

/** A clover or a shower for luck, a thumb for a good move, a thought for a thing to remember. */
const MOTIFS = {
  luck: (
    <>
      <Rod d="M50 50q2 22 12 32" tone="green-deep" width={4} />
      {[45, 135, 225, 315].map((turn) => (
        <At key={turn} x={50} y={48} turn={turn}>
          <Solid d={LEAF} tone="moss" line={2.5} />
        </At>
      ))}
    </>
  ),
  "bad-luck": (
    <>
      <Solid d={oval(68, 30, 12)} tone="gold" line={2.5} />
      <Solid d={CLOUD} tone="stone-light" line={3} />
      <Line d="M36 68l-4 9M49 71l-4 10M62 68l-4 9" tone="blue" width={5} />
    </>
  ),
  "good-move": (
    <>
      <Solid d={THUMB} tone="gold" line={3} />
      <Line d="M66 53h11M66 61h9M64 69h7" width={2.5} />
      <Solid d="M23 46h15v31H23Z" tone="velvet" shade="slab" line={3} />
      <Sparkle x={31} y={31} r={8} tone="gold-deep" />
    </>
  ),
  memory: (
    <>
      <Solid d={CLOUD} tone="moonlight" line={3} />
      <Solid d={oval(38, 72, 6)} tone="moonlight" line={2.5} />
      <Solid d={oval(28, 79, 3.5)} tone="moonlight" line={2} />
      {[38, 51, 64].map((x) => (
        <Flat key={x} d={oval(x, 44, 4)} />
      ))}
    </>
  ),
};

export function Medal({ kind, reason, seat }: TurningPoint) {
  return (
    <Art>
      <Solid d={oval(50, 50, 48)} tone="brass" shade="slab" line={3} />
      <Flat d={oval(50, 50, 41)} tone="cream" />
      <Shine d="M9 34q7-18 24-25" width={2} />
      {MOTIFS[reason.startsWith("unlucky") ? "bad-luck" : kind]}
      <SeatBadge seat={seat} x={64} y={64} size={38} />
    </Art>
  );
}
