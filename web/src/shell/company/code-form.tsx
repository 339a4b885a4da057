import { useState } from "preact/hooks";
import * as api from "../api";
import { t } from "../messages";
import { go } from "../router";
import { Button } from "../ui/button";
import { explain } from "../ui/toast";
import "./company.css";

export function CodeForm() {
  const [code, setCode] = useState("");
  const [error, setError] = useState<unknown>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    api
      .findByCode(code.replace(/\W/g, "") || "-")
      .then(({ id }) => go({ page: "table", id }), setError);
  };
  return (
    <form class="company-form short-code" onSubmit={submit}>
      <input
        class="field"
        aria-label={t("join.code")}
        autocapitalize="characters"
        spellcheck={false}
        autocomplete="off"
        maxLength={16}
        required
        autofocus
        value={code}
        onInput={({ currentTarget }) => setCode(currentTarget.value)}
      />
      {error !== null && <p role="alert">{explain(error)}</p>}
      <Button type="submit" look="gold" icon="next" label={t("go-on")} />
    </form>
  );
}
