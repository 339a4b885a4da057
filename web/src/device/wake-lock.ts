import { useEffect } from "preact/hooks";

/** Keep the screen awake while `wanted`. On plain http a browser has no such lock. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void held?.then((lock) => lock?.release());
    const take = () => {
      release();
      // It is refused to a hidden page, and on a low battery. The game does without.
      held = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    const ending = new AbortController();
    const { signal } = ending;
    // The browser lets go whenever the page is hidden.
    document.addEventListener("visibilitychange", () => document.hidden || take(), { signal });
    // Safari may refuse a page that has not been tapped.
    addEventListener("click", take, { signal, once: true });
    take();
    return () => {
      ending.abort();
      release();
    };
  }, [wanted]);
}
