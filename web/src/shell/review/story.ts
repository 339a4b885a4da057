import * as api from "../api";
import type { Frame, ViewOf } from "../game";
import { Merger } from "../link/merge";
import { savedTable } from "../saved-tables";
import { type OpenBox, openBox } from "../shelf";
import type { Review, Table, TurningPoint } from "../wire";

/** The table after a player's move and chance's answers to it. */
export interface Step {
  version: number;
  view: ViewOf;
  /** Missing when the server gave no review. */
  chances?: number[];
  point?: TurningPoint;
}

export type Story = OpenBox & { table: Table; frames: Frame[]; steps: Step[] };

const NO_REVIEW: Review = { since: 0, secrets: [], chances: [], turning_points: [] };

/** The game as a spectator and each of this screen's seats witnessed it. */
async function tellingsOf(id: string): Promise<Table[]> {
  const table = await api.wholeGame(id, undefined);
  // Stepping back through a game that still runs would remember for the player.
  if (table.winners === null) throw new api.Refused(409, "not-over");
  // A key may have been voided since, and the story can do without it.
  const asked = savedTable(id)?.keys.map((key) => api.wholeGame(id, key).catch(() => [])) ?? [];
  return [table, ...(await Promise.all(asked)).flat()];
}

/** A finished game with every secret face up or, failing the review, as it was seen. */
export async function loadStory(id: string): Promise<Story> {
  const tellings = await tellingsOf(id);
  const [table] = tellings as [Table];
  const opened = await openBox(table.game);
  const { since, secrets, chances, turning_points } = await api.review(id).catch(() => NO_REVIEW);
  const merger = new Merger(tellings.length, 0);
  const frames = tellings
    .flatMap((telling, key) => merger.add(key, telling)?.frames ?? [])
    .map((frame) => ({
      ...frame,
      before: { ...frame.before, ...secrets[frame.version - 1 - since] },
      after: { ...frame.after, ...secrets[frame.version - since] },
    }));

  const stops = frames.filter(({ version, after }) => version >= since && after.actor !== "chance");
  const steps = stops.map(({ version, after }, index) => {
    const previous = stops[index - 1]?.version ?? version;
    return {
      version,
      view: after,
      chances: chances[version - since],
      point: turning_points.find((point) => previous < point.version && point.version <= version),
    };
  });
  return { table, frames, steps, ...opened };
}
