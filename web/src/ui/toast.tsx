import { Ghost } from "../art/ghost";
import { t } from "../device/language";
import { Store, useStore } from "../device/store";
import { Button } from "./button";
import { errorMessage } from "./errors";
import "./toast.css";

const shownError = new Store<{ error: unknown } | null>(null);

/** Tell of a failure after which the page goes on. */
export function showError(error: unknown): void {
  shownError.set({ error });
}

export function Toast() {
  const shown = useStore(shownError);
  return (
    shown && (
      <div class="toast parchment" role="alert">
        <span class="toast-picture">
          <Ghost mood="oops" />
        </span>
        <p>{errorMessage(shown.error)}</p>
        <Button look="round" icon="close" label={t("close")} onClick={() => shownError.set(null)} />
      </div>
    )
  );
}
