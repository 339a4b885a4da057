/** The double-tap guard: which taps, and which presses of a key, only repeat the one before. */

import { guardMs } from "../../device/settings";
import { Store } from "../../device/store";
import { CONTROL, FIELD } from "./elements";

export interface Point {
  x: number;
  y: number;
}

export interface Tap extends Point {
  control: Element | null;
  /** When the finger came down and when it left, on the clock of `Event.timeStamp`. */
  down: number;
  up: number;
}

/** How far a child's second tap may land from the first, in pixels. */
const DRIFT = 30;
/** Half of the smallest target, so that the middle of a neighbour is never the same place. */
const DRIFT_ONTO_NEIGHBOUR = 16;

/** The last taps that counted, and the last key that did. */
export const recent = new Store<{ taps: Tap[]; key?: { name: string; at: number } }>({ taps: [] });

const isSoonAfter = (earlier: number, time: number) => Math.abs(time - earlier) < guardMs();

export function tapOn(target: Element, { x, y }: Point, down: number, up = down): Tap {
  return { x, y, control: target.closest(CONTROL), down, up };
}

function isSamePlace(earlier: Tap, { x, y }: Point, control: Element | null): boolean {
  // In a field, a second tap selects a word or moves the slider on.
  if (control && control === earlier.control) return !control.matches(FIELD);
  const neighbour = control && control.parentElement === earlier.control?.parentElement;
  return Math.hypot(x - earlier.x, y - earlier.y) < (neighbour ? DRIFT_ONTO_NEIGHBOUR : DRIFT);
}

export function isRepeat(tap: Tap): boolean {
  return recent.value.taps.some(
    (earlier) =>
      (isSoonAfter(earlier.down, tap.down) || isSoonAfter(earlier.up, tap.up)) &&
      isSamePlace(earlier, tap, tap.control),
  );
}

/** Whether a tap counts. If it does, its place is guarded, and those of the fingers `beside` it. */
export function admitTap(tap: Tap, beside: Tap[] = []): boolean {
  if (isRepeat(tap)) return false;
  const { taps, key } = recent.value;
  recent.set({ key, taps: [...taps.filter(({ up }) => isSoonAfter(up, tap.up)), tap, ...beside] });
  return true;
}

/** A key has no place but the focus, so its second press is dropped wherever that has gone. */
export function isKeyRepeat(name: string, at: number): boolean {
  const { key } = recent.value;
  return key?.name === name && isSoonAfter(key.at, at);
}

/** Note a key that counts. It ends the gesture before it, as Tab does by going elsewhere. */
export function noteKey(key?: { name: string; at: number }): void {
  recent.set({ taps: [], key });
}

export function isGuarding(now: number): boolean {
  const { taps, key } = recent.value;
  return taps.some(({ up }) => isSoonAfter(up, now)) || isKeyRepeat(key?.name ?? "", now);
}

/** Whether a tap on any part of a control, or Enter on it, would be dropped. */
export function isGuarded(control: Element, now: number): boolean {
  const nearestTo = ({ x, y }: Point): Point => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return { x: Math.min(Math.max(x, left), right), y: Math.min(Math.max(y, top), bottom) };
  };
  return (
    isKeyRepeat("Enter", now) ||
    recent.value.taps.some(
      (tap) => isSoonAfter(tap.up, now) && isSamePlace(tap, nearestTo(tap), control),
    )
  );
}
