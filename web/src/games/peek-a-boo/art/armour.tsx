import { box, Flat, Line, oval, Pair, Rod, Shadow, Solid } from "../../../art/shapes";

/** 120 high, standing on the origin. Apart from the other furniture, since the cover shows it too. */
export const Armour = () => (
  <>
    <Shadow x={0} y={2} r={34} />
    <Rod d="M-30 0v-104" tone="wood" width={2.5} line={1.2} />
    <Solid d="M-30-106q-12 0-22 8q10 6 22 8Z" tone="gold" line={1.3} />
    <Pair x={0}>
      <Rod d="M-8-38v32" tone="stone-light" width={9} line={1.4} />
      <Solid d={`M-2 0q0-12-10-8q-9 2-8 8Z${oval(-8, -22, 5.5)}`} tone="stone-light" line={1.4} />
      <Rod d="M-18-68q-3 14-10 16" tone="stone" width={8} line={1.4} />
    </Pair>
    <Solid
      d="M-16-74h32q4 18-3 28l5 12q-18 6-36 0l5-12q-7-10-3-28Z"
      tone="stone-light"
      shade="barrel"
      line={1.5}
    />
    <Line d="M-12-46h24" tone="brass" width={3} />
    <Pair x={0}>
      <Solid d={oval(-18, -70, 8, 7)} tone="stone-light" line={1.4} />
    </Pair>
    <Solid d="M-1-104c0-20 22-20 26-2q-12-7-20 4Z" tone="red" line={1.4} />
    <Solid d={box(-15, -105, 30, 32, 13)} tone="stone-light" line={1.5} />
    <Flat d={box(-11, -96, 22, 12, 6)} tone="night" />
    <Line d="M-7-89q2.5-4 5 0M2-89q2.5-4 5 0" tone="glow" width={1.6} />
    <Solid
      d="M-16-87q16 6 32 0q-1 14-16 16q-15-2-16-16Z"
      tone="stone-light"
      shade="barrel"
      line={1.4}
    />
    <Line d="M-7-81v3M0-80v5M7-81v3" width={1.3} />
    <Line d="M-13-96q13-8 26 0" tone="brass" width={2.4} />
    <Solid d="M-6-68h12q0 11-6 14q-6-3-6-14Z" tone="red" line={1} />
  </>
);
