import { CASE, FLASHES } from "../art/rim";
import "./board.css";

/** What the machine is built into. Its bulbs flash while there is something to cheer. */
export function Case({ festive }: { festive?: boolean }) {
  return (
    <>
      <span class="case">{CASE}</span>
      {festive &&
        FLASHES.map((bulbs, set) => (
          <span key={set} class="flash" style={{ "--set": set }}>
            {bulbs}
          </span>
        ))}
    </>
  );
}
