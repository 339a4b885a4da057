/** What a table is to be before it is made: its options and who sits where. */

import { PEOPLE } from "../art/portraits";
import * as api from "./api";
import type { GameModule } from "./game";
import { type Player, playersOf } from "./players";
import { anyObject, fields, listOf, oneOf, text } from "./readers";
import { takeFromFragment } from "./router";
import { saveTable } from "./saved-tables";
import { recall, remember } from "./storage";
import type { GameInfo, SeatWish } from "./wire";

export interface Plan {
  options: Record<string, unknown>;
  seats: SeatWish[];
}

export const isBot = ({ kind }: SeatWish) => kind !== "here" && kind !== "open";

/** The weakest bot that plays towards the goal. */
export function gentlestBot(info: GameInfo): string {
  return info.levels.find((level) => level !== "random") ?? "random";
}

/** As much of the last choice in this browser as is still on offer, and for the rest the gentlest. */
export function offeredPlan(info: GameInfo, game: GameModule): Plan {
  const seat = fields(
    { kind: oneOf("here", "open", ...info.levels) },
    { name: text, portrait: oneOf(...PEOPLE), helpers: listOf(oneOf(...info.helpers)) },
  );
  const last = recall(`plan.${info.name}`, fields({}, { options: anyObject, seats: listOf(seat) }));
  const options: Plan["options"] = { ...game.firstOffer };
  for (const choice of game.choices) {
    const found = last?.options?.[choice.option];
    const kept =
      "Picker" in choice
        ? (listOf(text)(info.options[choice.option]?.names)?.find((name) => name === found) ??
          choice.readOwn(found))
        : choice.values.find(({ value }) => value === found)?.value;
    if (kept !== undefined) options[choice.option] = kept;
  }
  const seats = last?.seats ?? [];
  return {
    options,
    seats: info.players.includes(seats.length)
      ? seats
      : [newPerson([]), { kind: gentlestBot(info) }],
  };
}

/** Somebody at this screen, with a portrait that nobody else has. */
export function newPerson(others: SeatWish[]): SeatWish {
  const portrait = PEOPLE.find((who) => others.every((other) => other.portrait !== who));
  return { kind: "here", portrait };
}

export function plannedPlayers(seats: SeatWish[]): Player[] {
  return playersOf(
    seats.map((seat) =>
      isBot(seat)
        ? { kind: "bot", level: seat.kind }
        : { ...seat, kind: seat.kind === "open" ? "open" : "person" },
    ),
  );
}

/** Make the table, keep its keys and resolve to its id. */
export async function startTable(game: string, plan: Plan): Promise<string> {
  const { id, keys, maker_key } = await api.makeTable(game, plan.options, plan.seats.map(asSent));
  remember(`plan.${game}`, plan);
  saveTable(id, {
    game,
    keys: keys.filter((key) => key !== null),
    makerKey: maker_key,
    bookmark: { seen: 0 },
  });
  return id;
}

/** A seat keeps its name and portrait while it is switched to a bot and back, but does not send them. */
function asSent(seat: SeatWish): SeatWish {
  const { kind, name, portrait, helpers } = seat;
  if (isBot(seat)) return { kind };
  return kind === "open"
    ? { kind, helpers }
    : { kind, name: name?.trim() || undefined, portrait, helpers };
}

/** A plan as the end of a link. Names are left out, since others will sit there. */
export function planAsFragment({ options, seats }: Plan): string {
  const nameless = seats.map((seat) => asSent({ ...seat, name: undefined }));
  return `#${new URLSearchParams({ plan: JSON.stringify({ options, seats: nameless }) })}`;
}

/** The plan in the link that opened this page, if there is one. The server judges the rest of it. */
export function takePlanFromAddress(): Plan | null {
  const shared = takeFromFragment("plan");
  if (shared === null) return null;
  try {
    const { options, seats } = JSON.parse(shared);
    return { options: { ...options }, seats: seats.map(asSent) };
  } catch {
    throw new api.Refused(422, "bad-setup");
  }
}
