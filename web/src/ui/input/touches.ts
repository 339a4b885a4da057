/**
 * A browser makes no click of a tap that slides, rests or has a second finger beside it, and a
 * small child's taps do all three. Those get their click here. A clean tap is left to the browser.
 */

import { click } from "./clicks";
import { CONTROL, DISABLED, FIELD } from "./elements";
import { admitTap, type Tap, tapOn } from "./guard";

/** Every browser takes a touch for a tap within these limits. */
const CLEAN = { pixels: 8, ms: 300 };
/** A finger that goes further than this, in pixels, is swiping. */
const LONGEST_SLIDE = 40;

interface Finger {
  target: Element;
  tap: Tap;
  clumsy: boolean;
}

/** The fingers on the screen that may yet tap, by their touches' identifiers. */
const fingers = new Map<number, Finger>();

export function acceptClumsyTaps(): void {
  const watching = { capture: true, passive: true };
  addEventListener("touchstart", onStart, watching);
  addEventListener("touchmove", onMove, watching);
  addEventListener("touchcancel", () => fingers.clear(), watching);
  addEventListener("scroll", forgetClumsy, watching);
  visualViewport?.addEventListener("resize", forgetClumsy);
  addEventListener("contextmenu", onLongPress, { capture: true });
  addEventListener("dragstart", onLongPress, { capture: true });
}

function onStart({ changedTouches, touches, timeStamp }: TouchEvent): void {
  if (touches.length === changedTouches.length) fingers.clear();
  for (const { identifier, target: touched, clientX: x, clientY: y } of changedTouches) {
    const target = (touched as Element).closest(CONTROL) ?? (touched as Element);
    if (target.matches(FIELD)) continue;
    fingers.set(identifier, { target, tap: tapOn(target, { x, y }, timeStamp), clumsy: false });
    // The end goes to the touched element even if that has left the page, and then no further.
    (touched as HTMLElement).addEventListener("touchend", onEnd);
  }
  if (touches.length > 1) markClumsy();
}

function onMove({ changedTouches }: TouchEvent): void {
  for (const { identifier, clientX, clientY } of changedTouches) {
    const finger = fingers.get(identifier);
    if (!finger) continue;
    const slid = Math.hypot(clientX - finger.tap.x, clientY - finger.tap.y);
    if (slid > CLEAN.pixels) finger.clumsy = true;
    if (slid > LONGEST_SLIDE) fingers.delete(identifier);
  }
}

function onEnd(event: TouchEvent): void {
  for (const { identifier } of event.changedTouches) {
    const finger = fingers.get(identifier);
    fingers.delete(identifier);
    if (finger && (finger.clumsy || event.timeStamp - finger.tap.down > CLEAN.ms)) {
      if (event.cancelable) event.preventDefault();
      lift(finger, event.timeStamp);
    }
  }
}

/** The first finger to leave a usable control taps for all. So a thumb may rest on the screen. */
function lift(finger: Finger, up: number): void {
  const others = [...fingers.values()];
  if (!isOnUsableControl(finger) && others.some(isOnUsableControl)) return;
  fingers.clear();
  const beside = others.map(({ tap }) => ({ ...tap, up }));
  if (admitTap({ ...finger.tap, up }, beside)) click(finger.target, finger.tap);
}

function isOnUsableControl({ target }: Finger): boolean {
  return target.isConnected && target.matches(CONTROL) && !target.matches(DISABLED);
}

function onLongPress(event: Event): void {
  if (fingers.size > 0) event.preventDefault();
  markClumsy();
}

function markClumsy(): void {
  for (const finger of fingers.values()) finger.clumsy = true;
}

/** Fingers that scroll or zoom the page are not tapping. */
function forgetClumsy(): void {
  for (const [identifier, { clumsy }] of fingers) if (clumsy) fingers.delete(identifier);
}
