import { useEffect, useState } from "preact/hooks";
import { settings } from "../device/settings";
import type { Beat } from "./game";

/** A beat that waits for a tap first makes its entrance, so that it is not dismissed unseen. */
const ENTRANCE_MS = 600;

/** How long a beat moves for, in milliseconds at the chosen pace. */
export function lengthOf(beat: Beat | null): number {
  return (typeof beat?.lasts === "number" ? beat.lasts : ENTRANCE_MS) * settings.value.pace;
}

/** Whether a component has been on the screen for so long, at the chosen pace. */
export function useShownFor(ms: number): boolean {
  const wait = ms * settings.value.pace;
  const [elapsed, setElapsed] = useState(wait === 0);
  useEffect(() => {
    const timer = setTimeout(() => setElapsed(true), wait);
    return () => clearTimeout(timer);
  }, [wait]);
  return elapsed;
}
