import { useMemo } from "preact/hooks";
import { useBeat } from "../../../table/context";
import { placed } from "../../../table/input/controls";
import type { Player } from "../../../table/players";
import { Car } from "../art/pieces";
import { along, parked } from "../model/rail";
import "./cars.css";

const SIZE = 12.5;

interface CarsProps {
  players: Player[];
  spaces: readonly number[];
  track: number;

  /** The seat whose car is on its way from the space before. */
  hopping: number | null;
}

export function Cars({ players, spaces, track, hopping }: CarsProps) {
  const beat = useBeat();
  const now = parked(spaces, track);
  const before = parked(
    spaces.map((space, seat) => (seat === hopping ? space - 1 : space)),
    track,
  );
  return (
    <div class="cars">
      {players.map((player) => {
        const { seat } = player;
        const to = now[seat] ?? 0;
        const { x, y, heading } = along(to);
        const state = seat === hopping ? "hopping" : spaces[seat] === track ? "at-goal" : "";
        return (
          <span
            // A new element for each space starts the hop afresh.
            key={`${seat} ${spaces[seat]}`}
            class={`car ${state} `}
            data-seat={seat}
            data-space={spaces[seat]}
            style={{
              ...placed({ x: 0, y: -0.5, size: SIZE }),
              ...waypoints(before[seat] ?? to, to),
              ...(seat === hopping && beat),
              translate: offset(x, y),
              // The lower car is in front, and then the one to the right, so that every face shows.
              zIndex: seat === hopping ? 2000 : Math.round(y * 10 + x),
              "--facing": heading < -90 && heading > -270 ? -1 : 1,
            }}
          >
            <Rider player={player} />
          </span>
        );
      })}
    </div>
  );
}

function Rider({ player: { seat, portrait } }: { player: Player }) {
  return useMemo(
    () => (
      <span class="car-body">
        <Car seat={seat} who={portrait} />
      </span>
    ),
    [seat, portrait],
  );
}

/** As a share of the car, so that it holds when the board changes size. */
function offset(x: number, y: number, separator = " "): string {
  return [x, y].map((value) => `${((value / SIZE) * 100).toFixed(1)}%`).join(separator);
}

/** Points on the way, seen from the end, which keep a long hop above the rail round a corner. */
function waypoints(from: number, to: number) {
  const end = along(to);
  return Object.fromEntries(
    [0, 1, 2, 3].map((quarter) => {
      const { x, y } = along(from + ((to - from) * quarter) / 4);
      return [`--way-${quarter}`, offset(x - end.x, y - end.y, ",")];
    }),
  );
}
