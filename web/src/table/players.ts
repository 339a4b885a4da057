import { BOTS, PEOPLE, type Who } from "../art/portraits";
import type { SeatInfo } from "../backend/wire";
import { t } from "../device/language";

/** The longest name that the service takes. */
export const MAX_NAME = 24;

/** A seat as the page shows it. */
export interface Player {
  seat: number;
  kind: SeatInfo["kind"];
  name: string;
  portrait: Who;
  helpers: string[];
  /** A person who has no page open on this table. */
  away: boolean;
}

/** A seat, or as much as is known of one. */
export type PartialSeat = Pick<SeatInfo, "kind"> & Partial<SeatInfo>;

function portraitOf({ kind, level, portrait }: PartialSeat, seat: number): Who {
  if (kind === "bot") return BOTS.find((bot) => bot === level) ?? "normal";
  // Somebody who chose none has the one of their first seat, which "again" passes on as "seat-N".
  const firstSeat = Number(portrait?.match(/^seat-(\d)$/)?.[1] ?? seat);
  return PEOPLE.find((person) => person === portrait) ?? PEOPLE[firstSeat] ?? "cat";
}

/** Somebody without a name is called after their portrait, and namesakes get their seat's number. */
export function playersOf(seats: readonly PartialSeat[]): Player[] {
  const names = seats.map(
    (seat, index) =>
      (seat.kind === "bot" ? null : seat.name) || t(`who.${portraitOf(seat, index)}`),
  );
  return seats.map((seat, index) => {
    const name = names[index] ?? "";
    const shared = names.indexOf(name) !== names.lastIndexOf(name);
    return {
      seat: index,
      kind: seat.kind,
      name: shared ? `${name} ${index + 1}` : name,
      portrait: portraitOf(seat, index),
      helpers: seat.helpers ?? [],
      away: seat.kind === "person" && seat.connected === false,
    };
  });
}

export function nameOf(players: readonly Player[], seat: number | "chance" | null): string {
  return (typeof seat === "number" && players[seat]?.name) || "";
}
