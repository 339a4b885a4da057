/** `data-play` tells a program which playable controls would take a tap at this moment. */

import { activeLayer, onControlsChanged, PLAYABLE } from "./elements";
import { isGuarded, isGuarding, recent } from "./guard";

let frame = 0;

export function keepPlayMarks(): void {
  onControlsChanged(mark);
  recent.subscribe(mark);
}

function mark(): void {
  const now = performance.now();
  const layer = activeLayer();
  for (const control of document.querySelectorAll(`${PLAYABLE}, [data-play]`)) {
    const counts = control.matches(PLAYABLE) && layer.contains(control) && !isGuarded(control, now);
    control.toggleAttribute("data-play", counts);
  }
  // Until the guard has run out, an animation may carry a control into a guarded place.
  cancelAnimationFrame(frame);
  if (isGuarding(now)) frame = requestAnimationFrame(mark);
}
