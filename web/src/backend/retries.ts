import { Refused, Unreachable } from "./backend";

const RETRY_AFTER_MS = 1_000;

/** Whether asking again may help. */
export const isTransient = (error: unknown) =>
  error instanceof Unreachable ||
  (error instanceof Refused && (error.status === 429 || error.status >= 500));

/**
 * Repeat a call that is safe to repeat until it is answered, or refused for good. `onRetry` gets
 * each failure on the way, and then null.
 */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  signal: AbortSignal,
  onRetry?: (error: unknown) => void,
): Promise<T> {
  while (!signal.aborted) {
    let failure: unknown = null;
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error)) throw error;
      failure = error;
    } finally {
      onRetry?.(failure);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
  }
  // Whoever asked has left the page, so neither an answer nor an error is wanted.
  return new Promise(() => undefined);
}
