import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { t } from "../../device/language";
import { Button } from "../../ui/button";
import { errorMessage } from "../../ui/errors";
import { go } from "../../ui/routes";
import "./invitations.css";

export function CodeForm() {
  const [code, setCode] = useState("");
  const [error, setError] = useState<unknown>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    backend
      .call("find_code", { code: code.replace(/\W/g, "") || "-" })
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
      {error !== null && <p role="alert">{errorMessage(error)}</p>}
      <Button type="submit" look="gold" icon="next" label={t("go-on")} />
    </form>
  );
}
