import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { t } from "../../device/language";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { go } from "../../ui/routes";
import { useAction } from "../../ui/use-action";
import "./invitations.css";

export function CodeForm() {
  const [code, setCode] = useState("");
  const search = useAction(code);
  const submit = (event: Event) => {
    event.preventDefault();
    search.run(async () => {
      const { id } = await backend.call("find_code", { code: code.replace(/\W/g, "") || "-" });
      go({ page: "table", id });
    });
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
      <Alert error={search.error} />
      <Button type="submit" look="gold" icon="next" label={t("go-on")} />
    </form>
  );
}
