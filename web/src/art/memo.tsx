import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

/** A drawing that is worked out again only when a prop changes, and not at every beat of a game. */
export function memo<Props extends object>(Drawing: FunctionComponent<Props>) {
  return (props: Props) => useMemo(() => <Drawing {...props} />, Object.entries(props).flat());
}
