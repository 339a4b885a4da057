import { Art, type Place } from "./art";
import { memo } from "./memo";
import { At, Flat, Line, oval, Solid } from "./shapes";

const GLOVE =
  "M42 50V11C42 0 58 0 58 11V33C62 27 71 29 71 37C76 32 84 35 83 43C89 40 94 45 93 53C92 68 87 76 80 81H47C38 76 31 66 23 57C16 47 27 40 35 48L42 55Z";

/** The finger's tip is at the top centre of the box. */
export const Hand = memo((place: Place) => {
  return (
    <Art {...place}>
      <At x={3} y={4}>
        <Flat d={GLOVE} tone="night-deep" opacity={0.35} />
      </At>
      <Solid d={GLOVE} tone="sheet" shade="cloth" line={3} />
      <Line d="M58 33v11M71 37v9M83 43v6" width={2.5} />
      <Line d="M56 59l2 12M66 58v13M76 59l-2 12" tone="stone" width={2.5} />
      <Solid d="M45 79q19 4 38 0q6 7 2 15q-21 6-42 0q-4-8 2-15Z" tone="velvet-light" line={3} />
      <Solid d={oval(75, 88.5, 3.5)} tone="gold" line={1.5} />
    </Art>
  );
});
