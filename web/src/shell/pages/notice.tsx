import { Ghost } from "../../art/ghost";
import { t } from "../messages";
import { Button, LinkButton } from "../ui/button";
import { explain } from "../ui/toast";
import "./notice.css";

/** Stands in for a page that is still loading or, given an error, cannot be shown. */
export function Notice({ error }: { error?: unknown }) {
  if (!error) {
    return (
      <main class="notice loading" aria-busy="true">
        <Ghost />
        <h1 class="unseen">{t("loading")}</h1>
      </main>
    );
  }
  return (
    <main class="notice">
      <Ghost mood="oops" />
      <h1 class="parchment">
        <span role="alert">{explain(error)}</span>
      </h1>
      <div>
        <LinkButton look="gold" icon="home" label={t("home")} to={{ page: "home" }} />
        <Button icon="again" label={t("try-again")} onClick={() => location.reload()} />
      </div>
    </main>
  );
}
