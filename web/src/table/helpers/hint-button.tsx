import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../device/language";
import { Button } from "../../ui/button";
import { useTableContext } from "../context";
import { canUseHelper } from "./helpers";
import "./hint-button.css";

/** The light bulb, for a seat that has hints. It is lit while one shows, and a tap puts it out. */
export function HintButton() {
  const { state, hint } = useTableContext();
  if (!canUseHelper(state, "hint")) return null;
  return (
    <Button
      look="round"
      name="hint"
      icon="hint"
      label={t("helper.hint")}
      aria-pressed={hint.shown !== null}
      aria-busy={hint.thinking}
      onClick={hint.shown ? hint.dismiss : hint.ask}
    />
  );
}

/** The pointing hand in words, for a screen reader. */
export function NextTap({ name }: { name: string }) {
  const [label, setLabel] = useState<string | null>();
  useLayoutEffect(() => setLabel(document.querySelector(`.table [name="${name}"]`)?.ariaLabel));
  return label ? <span class="unseen"> {t("hint.tap", { control: label })}</span> : null;
}
