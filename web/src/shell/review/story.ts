import * as api from "../api";
import type { Frame, ViewOf } from "../game";
import { Merger } from "../link/merge";
import { savedTable } from "../saved-tables";
import { type OpenBox, openBox } from "../shelf";
import type { Table, TurningPoint } from "../wire";

/** The table after a player's move and chance's answers to it. */
export interface Step {
  version: number;
  view: ViewOf;
  chances: number[];
  point?: TurningPoint;
}

export type Story = OpenBox & { table: Table; frames: Frame[]; steps: Step[] };

/** A finished game with every secret face up. */
export async function loadStory(id: string): Promise<Story> {
  // This is refused while the game runs, when stepping back would remember for the player.
  const { since, secrets, chances, turning_points } = await api.review(id);
  const keys = [undefined, ...(savedTable(id)?.keys ?? [])];
  const tellings = await Promise.all(keys.map((key) => api.wholeGame(id, key)));
  const [table] = tellings as [Table];
  const merger = new Merger(keys.length, 0);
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
      chances: chances[version - since] ?? [],
      point: turning_points.find((point) => previous < point.version && point.version <= version),
    };
  });
  return { table, frames, steps, ...(await openBox(table.game)) };
}
