import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Draws its children so many frames late, so that no one frame has too much to draw. */
export function Later({ frames, children }: { frames: number; children: ComponentChildren }) {
  const [waited, setWaited] = useState(0);
  // An effect runs once the frame has been painted.
  useEffect(() => {
    if (waited < frames) setWaited(waited + 1);
  }, [waited, frames]);
  return waited < frames ? null : children;
}
