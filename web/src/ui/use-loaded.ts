import { useEffect, useState } from "preact/hooks";

type Loading<T> = { value?: T; error?: unknown };

/** Load something for a page, once. Neither key is set until it has come or failed. */
export function useLoaded<T>(load: () => Promise<T>): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error) => setState({ error }),
    );
  }, []);
  return state;
}
