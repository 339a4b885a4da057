import { Ghost } from "../../art/ghost";
import { Refused } from "../api";
import { t } from "../messages";
import { NoBox } from "../shelf";
import { Store, useStore } from "../store";
import { Button } from "./button";
import "./toast.css";

/** What went wrong, in the reader's language. */
export function explain(error: unknown): string {
  if (error instanceof NoBox) return t("trouble.no-box");
  return error instanceof Refused ? t(`refusal.${error.code}`) : t("trouble.unreachable");
}

const complaint = new Store<{ error: unknown } | null>(null);

/** Tell of a failure after which the page goes on. */
export function complain(error: unknown): void {
  complaint.set({ error });
}

export function Toast() {
  const shown = useStore(complaint);
  return (
    shown && (
      <div class="toast parchment" role="alert">
        <span class="toast-picture">
          <Ghost mood="oops" />
        </span>
        <p>{explain(shown.error)}</p>
        <Button look="round" icon="close" label={t("close")} onClick={() => complaint.set(null)} />
      </div>
    )
  );
}
