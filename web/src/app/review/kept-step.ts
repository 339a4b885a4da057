/** The step that a review shows, kept through a reload but not for the next visit. */

import { count, fields, text } from "../../device/decoders";
import { readStored, writeStored } from "../../device/storage";

const decodeStep = fields({ id: text, step: count });

export function keptStep(id: string): number {
  const kept = history.state?.reviewing && readStored("review-step", decodeStep);
  return kept?.id === id ? kept.step : 0;
}

/** The history only notes the visit, since Safari refuses as many writes as a drag would make. */
export function keepStep(id: string, step: number): void {
  if (!history.state?.reviewing) history.replaceState({ reviewing: true }, "");
  writeStored("review-step", { id, step });
}
