import { useEffect, useState } from "preact/hooks";
import { backend, Unreachable, withRetries } from "../backend";

/** The service may be back at once, but a message has to stay long enough to be noticed. */
const FIRST_PROBE_AFTER_MS = 2_000;

export interface Action {
  run(action: () => Promise<unknown>): void;
  pending: boolean;
  /** Why the last run failed, for as long as that holds. */
  error: unknown;
}

/**
 * Something that a tap asks for, which is not repeated unasked. A refusal holds until another run
 * ends or `subject`, which it was about, changes. Silence holds until the service answers again.
 */
export function useAction(subject?: unknown): Action {
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown; subject: unknown } | null>(null);
  const silent = failure?.error instanceof Unreachable;

  useEffect(() => {
    if (!silent) return;
    const watching = new AbortController();
    const answered = () => watching.signal.aborted || setFailure(null);
    const probe = () =>
      withRetries(() => backend.call("games", {}), watching.signal).then(answered, answered);
    const timer = setTimeout(probe, FIRST_PROBE_AFTER_MS);
    return () => {
      clearTimeout(timer);
      watching.abort();
    };
  }, [failure]);

  return {
    async run(action) {
      setPending(true);
      try {
        await action();
        setFailure(null);
      } catch (error) {
        setFailure({ error, subject });
      }
      setPending(false);
    },
    pending,
    error: failure && (silent || failure.subject === subject) ? failure.error : null,
  };
}
