/** A key that acts does so once, held or pressed twice. Keys that type or walk may repeat. */

import { CONTROL, drop, FIELD } from "./elements";
import { isKeyRepeat, noteKey } from "./guard";

/** Whether the press of Space that is under way counts. It acts only when it is let go. */
let spaceCounts = false;

export function guardKeys(): void {
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("keyup", onKeyUp, { capture: true });
}

/** The name under which a key is guarded, if it acts. On a control, Space is the same as Enter. */
function actionOf({ key, target }: KeyboardEvent): string | null {
  if (key === "Enter" || key === "Escape") return key;
  const focused = target as Element;
  return key === " " && focused.matches(CONTROL) && !focused.matches(FIELD) ? "Enter" : null;
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, timeStamp: at } = event;
  const name = actionOf(event);
  const counts = !name || !(repeat || isKeyRepeat(name, at));
  if (key === " " && !repeat) spaceCounts = counts;
  if (!counts) drop(event);
  else if (name) noteKey({ name, at });
  else if (key !== " ") noteKey();
}

function onKeyUp(event: KeyboardEvent): void {
  const name = actionOf(event);
  if (event.key !== " " || !name) return;
  if (spaceCounts) noteKey({ name, at: event.timeStamp });
  else drop(event);
}
