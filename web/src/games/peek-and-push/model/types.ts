import type { Event, View } from "./wire";

/** What the board draws during a beat. */
export type Step =
  | { is: "deal" | "first" | "slide" | "fly" }
  | { is: "peek" | "peeked-at" | "put-back"; cell: string }
  | { is: "turn-over"; count: number }
  | { is: "verdict"; right: boolean };

export interface PeekAndPush {
  options: { size: number; declare: "pattern" | "line" };
  view: View;
  event: Event;
  step: Step;
}
