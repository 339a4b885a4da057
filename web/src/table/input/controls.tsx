import type { ComponentChildren, CSSProperties } from "preact";
import { Hand } from "../../art/hand";
import { Icon } from "../../art/icons";
import { t } from "../../device/language";
import { sound } from "../../device/sound";
import { useTableContext } from "../context";
import "./controls.css";

interface TouchProps {
  label: string;
  /** What a tap does. Without it the thing is there to be looked at, and a tap makes it wiggle. */
  onTap?: (() => void) | false | null;
  class?: string;
  style?: CSSProperties;
  /** What the hint, the tests and the tools that take screenshots know it by. */
  name?: string;
  /** It takes a tap but does not ask for one, as when the tap takes something back. */
  unmarked?: boolean;
  children?: ComponentChildren;
}

/**
 * Anything that takes part in a move. It is a button all the time, so that a screen reader can walk
 * over it and the focus is not lost between turns, but only in the tab order while it can be used.
 */
function Touchable({ label, onTap, unmarked, class: own, children, ...rest }: TouchProps) {
  const { pointing, hint } = useTableContext();
  const pointedAt = hint.shown ? hint.shown.next === rest.name : pointing;
  const playable = Boolean(onTap) && !unmarked;
  const tap = () => {
    if (!onTap) return;
    sound("tap");
    hint.tapped(rest.name);
    onTap();
  };
  return (
    <button
      type="button"
      aria-label={label}
      aria-disabled={!onTap}
      tabIndex={onTap ? 0 : -1}
      class={playable ? `${own} glowing` : own}
      data-playable={playable || undefined}
      onClick={tap}
      {...rest}
    >
      {children}
      {playable && pointedAt && (
        <span class="pointing-hand">
          <Hand />
        </span>
      )}
    </button>
  );
}

interface SpotProps extends TouchProps {
  /** Its centre and its width, in hundredths of the board. */
  at: { x: number; y: number; size: number };
  /** Part of the half-made move. */
  chosen?: boolean;
  /** Where a piece left or arrived, marked for those who have asked for less motion. */
  trace?: "from" | "to" | false;
}

/** A place on the board. It glows while it can be tapped. Arrow keys go from spot to spot. */
export function Spot({ at, chosen, trace, class: own = "", style, ...rest }: SpotProps) {
  const marks = `${chosen ? "chosen" : ""} ${trace ? `trace-${trace}` : ""}`;
  return <Touchable class={`spot ${marks} ${own}`} style={{ ...placed(at), ...style }} {...rest} />;
}

/** The style that puts an absolutely positioned square on the board. */
export function placed({ x, y, size }: SpotProps["at"]): CSSProperties {
  const percent = (value: number) => `${value.toFixed(3)}%`;
  return {
    left: percent(x - size / 2),
    top: percent(y - size / 2),
    width: percent(size),
    height: percent(size),
  };
}

/** A big pictured button under the prompt. A `bare` one is a game piece with no disc behind it. */
export function Control({ class: own = "", bare, ...rest }: TouchProps & { bare?: boolean }) {
  return <Touchable class={`control ${bare ? "bare" : ""} ${own}`} {...rest} />;
}

function Tick(props: TouchProps) {
  return (
    <Control class="yes" {...props}>
      <Icon name="check" />
    </Control>
  );
}

/** Taps a peek or a mirror away. */
export function GoOn({ onTap }: { onTap(): void }) {
  return <Tick name="go-on" label={t("go-on")} onTap={onTap} />;
}

/** Confirms what can lose the game. */
export function Yes({ onTap }: Pick<TouchProps, "onTap">) {
  return <Tick name="yes" label={t("yes")} onTap={onTap} />;
}

/** Takes back a half-made move. */
export function Cancel({ onTap }: { onTap(): void }) {
  return (
    <Touchable name="cancel" class="control quiet" label={t("cancel")} onTap={onTap} unmarked>
      <Icon name="close" />
    </Touchable>
  );
}
