/** For those who use no pointer: when the focused control goes, the focus moves to what is next. */

import { activeLayer, CONTROL, DISABLED, onControlsChanged, PLAYABLE } from "./elements";

const CHOICES = `${PLAYABLE}, .button.gold:not(${DISABLED})`;

/** Whether the last click came from a key or a screen reader. */
let pointerless = false;
let lastChoices: HTMLElement[] = [];

export function keepFocus(): void {
  const noteClick = ({ detail }: MouseEvent) => {
    pointerless = detail === 0;
  };
  addEventListener("click", noteClick, { capture: true });
  onControlsChanged(refocus);
}

function refocus(): void {
  const layer = activeLayer();
  const choices = [...layer.querySelectorAll<HTMLElement>(CHOICES)];
  const changed =
    choices.length !== lastChoices.length ||
    choices.some((choice, index) => choice !== lastChoices[index]);
  lastChoices = choices;
  if (!pointerless) return;

  const focused = document.activeElement ?? document.body;
  const insisting = changed && choices.find((choice) => choice.matches("[data-takes-focus]"));
  if (insisting) {
    insisting.focus();
  } else if (focused === document.body && layer !== document.body) {
    (choices[0] ?? layer.querySelector<HTMLElement>(CONTROL))?.focus();
  } else if (changed && focused.matches(`body, ${DISABLED}`)) {
    // While the choices stay the same, the arrow keys may rest on what cannot be used.
    choices[0]?.focus({ preventScroll: true });
  }
}
