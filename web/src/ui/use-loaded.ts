import { useEffect, useState } from "preact/hooks";
import { withRetries } from "../backend";

type Loading<T> = { value?: T; error?: unknown };

/**
 * Load something for a page. While the service is away or busy that is the `error`, and it is
 * asked again. Neither key is set until the first try has ended.
 */
export function useLoaded<T>(load: () => Promise<T>): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useEffect(() => {
    const leaving = new AbortController();
    const fail = (error: unknown) => error && setState({ error });
    withRetries(load, leaving.signal, fail).then((value) => setState({ value }), fail);
    return () => leaving.abort();
  }, []);
  return state;
}
