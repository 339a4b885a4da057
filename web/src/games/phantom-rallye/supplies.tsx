/** What lies beside the machine: the plan card and the spare gears. */

import { useMemo } from "preact/hooks";
import { Art } from "../../art/art";
import { Ghost } from "../../art/ghost";
import { ColourMark } from "../../art/marks";
import { box, Flat, Line, oval, Solid, times } from "../../art/shapes";
import { t } from "../../shell/messages";
import { Crank, Gear } from "./art";
import type { Field } from "./field";
import { COLOURS, type GearColour } from "./shapes";
import type { Plan, Spare } from "./wire";
import { planName } from "./words";
import "./supplies.css";

export function PlanCard({ field, card }: { field: Field; card?: Plan | null }) {
  const size = Math.max(field.pitch * 1.5, 17);
  const dots = field.posts.map(({ x, y }) => oval(x, y, field.pitch * 0.16)).join("");
  return (
    <Art>
      <Solid d={box(1, 3, 98, 97, 9)} tone="parchment-deep" shade="dusk" />
      <Solid d={box(1, 0, 98, 97, 9)} tone="parchment" shade="slab" />
      <Solid d={box(6, 5, 88, 87, 5)} tone="sky" line={0} />
      <Line d={box(9, 8, 82, 81, 3)} tone="moonlight" width={0.7} opacity={0.7} />
      <Flat d={dots} tone="moonlight" opacity={0.7} />
      {field.named(card ? [card.crank, ...card.ghosts] : []).map(({ name, x, y }) => {
        const Piece = name === card?.crank ? Crank : Ghost;
        return <Piece key={name} x={x - size / 2} y={y - size / 2} size={size} />;
      })}
    </Art>
  );
}

/** A colour's spare gears, with a dot for each. */
function Stack({ colour, count }: { colour: GearColour; count: number }) {
  return useMemo(
    () => (
      <Art>
        <Flat d={oval(50, 46, 40)} tone="night-deep" opacity={0.55} />
        <ColourMark colour={colour} x={33} y={29} size={34} />
        {count > 0 && <Gear colour={colour} x={7} y={0} size={86} />}
        {times(count).map((gear) => (
          <Solid
            key={gear}
            d={oval(50 + (gear - (count - 1) / 2) * 23, 88, 10)}
            tone="cream"
            shade="slab"
            line={4}
          />
        ))}
      </Art>
    ),
    [colour, count],
  );
}

export function Spares({ spare }: { spare: Spare }) {
  return (
    <span class="spares" role="img" aria-label={t("rallye.spares", { ...spare })}>
      {COLOURS.map((colour) => (
        <span key={colour} data-spare={colour}>
          <Stack colour={colour} count={spare[colour]} />
        </span>
      ))}
    </span>
  );
}

interface SuppliesProps {
  field: Field;
  card?: Plan | null;
  spare: Spare;
}

export function Supplies({ field, card, spare }: SuppliesProps) {
  const plan = useMemo(() => <PlanCard field={field} card={card} />, [field, card?.number]);
  return (
    <div class="rallye-supplies">
      <span class="plan" role="img" aria-label={card ? planName(card) : t("rallye.no-plan")}>
        {plan}
      </span>
      <Spares spare={spare} />
    </div>
  );
}
