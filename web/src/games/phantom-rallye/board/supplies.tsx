/** What lies beside the machine: the plan card and the spare gears. */

import { useMemo } from "preact/hooks";
import { Art } from "../../../art/art";
import { Ghost } from "../../../art/ghost";
import { ColourMark } from "../../../art/marks";
import { box, Flat, Line, oval, Solid, times } from "../../../art/shapes";
import { t } from "../../../device/language";
import { Crank, Gear } from "../art/pieces";
import type { Grid } from "../model/grid";
import { planName } from "../model/labels";
import { COLOURS, type GearColour } from "../model/types";
import type { Plan, Spare } from "../model/wire";
import "./supplies.css";

export function PlanCard({ grid, card }: { grid: Grid; card?: Plan | null }) {
  const size = Math.max(grid.pitch * 1.5, 17);
  const dots = grid.posts.map(({ x, y }) => oval(x, y, grid.pitch * 0.16)).join("");
  return (
    <Art>
      <Solid d={box(1, 3, 98, 97, 9)} tone="parchment-deep" shade="dusk" />
      <Solid d={box(1, 0, 98, 97, 9)} tone="parchment" shade="slab" />
      <Solid d={box(6, 5, 88, 87, 5)} tone="sky" line={0} />
      <Line d={box(9, 8, 82, 81, 3)} tone="moonlight" width={0.7} opacity={0.7} />
      <Flat d={dots} tone="moonlight" opacity={0.7} />
      {grid.named(card ? [card.crank, ...card.ghosts] : []).map(({ name, x, y }) => {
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
  grid: Grid;
  card?: Plan | null;
  spare: Spare;
}

export function Supplies({ grid, card, spare }: SuppliesProps) {
  const plan = useMemo(() => <PlanCard grid={grid} card={card} />, [grid, card?.number]);
  return (
    <div class="rallye-supplies">
      <span class="plan" role="img" aria-label={card ? planName(card) : t("rallye.no-plan")}>
        {plan}
      </span>
      <Spares spare={spare} />
    </div>
  );
}
