import { Art, type Place } from "../../../art/art";
import { Taper } from "../../../art/castle";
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
} from "../../../art/shapes";
import { Armour } from "./armour";

const Fireplace = () => (
  <>
    <Solid d="M-36-84l9-66q27-6 54 0l9 66Z" tone="stone" shade="barrel" />
    <Line
      d="M-29-132h58M-32-108h64M-12-150v18M14-132v24M-16-108v22"
      tone="stone-deep"
      width={1.5}
    />
    <Solid d="M-13-136h26q1 24-13 31q-14-7-13-31Z" tone="velvet" line={1.6} />
    <Sparkle x={0} y={-123} r={8} tone="gold" />
    <Solid d={box(-46, -80, 92, 80, 4)} tone="stone-light" shade="barrel" />
    <Line
      d="M-46-20h14M-46-40h15M-40-68l16 9M-14-78l4 12M14-78l-4 12M40-68l-16 9M46-40H31M46-20H32"
      tone="stone-deep"
      width={1.5}
    />
    <Solid d="M-31 0v-36c0-40 62-40 62 0V0Z" tone="night-deep" shade="dusk" />
    <Glow x={0} y={-22} r={58} />
    <Flame x={-14} y={-8} scale={1.2} />
    <Flame x={15} y={-8} scale={1.35} />
    <Flame x={0} y={-7} scale={2} />
    <Rod d="M-21-4l40-6" tone="wood" width={6} line={1.4} />
    <Rod d="M21-4l-40-6" tone="wood-light" width={6} line={1.4} />
    <Solid d={box(-52, -88, 104, 11, 4)} tone="wood" shade="slab" />
    <Pair x={0}>
      <At x={-42} y={-89} scale={0.55}>
        <Taper />
      </At>
    </Pair>
  </>
);

const Armchair = () => (
  <>
    <Shadow x={0} y={0} r={42} />
    <Pair x={0}>
      <Rod d="M-22-14q2 8-3 13" tone="wood" width={5} line={1.5} />
    </Pair>
    <Solid d="M-26-26q-10-50 2-56q24-18 48 0q12 6 2 56Z" tone="velvet" />
    <Line d="M-12-70h0M0-76h0M12-70h0M0-62h0M-12-55h0M12-55h0" tone="gold" width={3} />
    <Solid d="M-13-52q13 3 25-3q-1 11 3 21q-14-2-27 2q2-10-1-20Z" tone="gold" line={1.5} />
    <Solid d={box(-27, -26, 54, 15, 5)} tone="velvet" shade="slab" />
    <Solid d={box(-24, -35, 48, 13, 6)} tone="velvet-light" />
    <Pair x={0}>
      <Solid d="M-32-13v-23c-12-16 18-20 12-2v25Z" tone="velvet" />
      <Line d="M-27-41h0" tone="gold" width={3.5} />
    </Pair>
  </>
);

const Chest = () => (
  <>
    <Shadow x={0} y={0} r={42} />
    <Solid d={box(-29, -26, 58, 26, 3)} tone="wood" shade="slab" />
    <Solid d="M-30-25q-1-20 12-20h36q13 0 12 20Z" tone="wood-light" />
    <Line d="M-28-13h56M-27-35h54" tone="wood-deep" width={1} opacity={0.6} />
    <Pair x={0}>
      <Rod d="M-18-2v-26q0-11 3-15" tone="brass" width={4} line={1.2} />
    </Pair>
    <Solid d={box(-6, -30, 12, 15, 4)} tone="gold" line={1.4} />
    <Flat d={`${oval(0, -24, 2)}M-1-24h2v6h-2Z`} />
    <Shine d="M-10-41h14" width={2} />
  </>
);

/** What the mirrors hide, in the same box as the disc. */
export const Furniture = (place: Place) => (
  <Art viewBox="0 0 260 260" {...place}>
    <Glow x={130} y={150} r={130} />
    <At x={130} y={192} scale={1.08}>
      <Fireplace />
    </At>
    <At x={48} y={212} scale={1}>
      <Armchair />
    </At>
    <At x={224} y={203} scale={0.98}>
      <Armour />
    </At>
    <At x={180} y={230} scale={0.9}>
      <Chest />
    </At>
  </Art>
);
