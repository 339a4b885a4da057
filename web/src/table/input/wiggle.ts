import { sound } from "../../device/sound";

const WIGGLE = { rotate: ["0deg", "-6deg", "5deg", "-3deg", "0deg"] };
const SWELL = { scale: [1, 1.07, 1] };
const BLINK = { opacity: [1, 0.55, 1] };

/** Answer a tap on something that cannot be used: it wiggles, and the prompt draws the eye. */
export function wiggle(tapped: Element | null, prompt: Element | null): void {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  sound("wiggle");
  if (!still) tapped?.animate(WIGGLE, 350);
  prompt?.animate(still ? BLINK : SWELL, 450);
}
