import { useState } from "preact/hooks";
import { PEOPLE, Portrait } from "../../art/portraits";
import { backend, Refused } from "../../backend";
import type { TableSnapshot } from "../../backend/wire";
import { fields, text } from "../../device/decoders";
import { t } from "../../device/language";
import { readStored, writeStored } from "../../device/storage";
import { MAX_NAME, type Player } from "../../table/players";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { OneOf } from "../../ui/options";
import { useAction } from "../../ui/use-action";
import { savedTable, saveTable } from "../saved-tables";

interface Guest {
  name: string;
  portrait: string;
}

function lastGuest(): Guest {
  return readStored("guest", fields({ name: text, portrait: text })) ?? { name: "", portrait: "" };
}

function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The key is ours and is kept before it is sent, so an answer that gets lost loses no seat. */
async function takeSeat(
  { id, game, version }: TableSnapshot,
  key: string,
  guest: Guest,
): Promise<void> {
  const others = savedTable(id)?.keys.filter((held) => held !== key) ?? [];
  saveTable(id, { game, keys: [...others, key], bookmark: { seen: version } });
  try {
    const name = guest.name.trim() || undefined;
    await backend.call("join", { table_id: id, own_key: key, name, portrait: guest.portrait });
  } catch (error) {
    if (error instanceof Refused && error.status < 500) saveTable(id, { keys: others });
    throw error;
  }
}

interface JoinProps {
  table: TableSnapshot;
  players: Player[];
  /** A trouble of the table's, told here unless joining has one of its own. */
  error: unknown;
  onJoined(): void;
}

export function JoinForm({ table, players, error, onJoined }: JoinProps) {
  const taken = players.filter(({ kind }) => kind === "person").map(({ portrait }) => portrait);
  const free = PEOPLE.filter((who) => !taken.includes(who));
  const [key] = useState(newKey);
  const [draft, setDraft] = useState(lastGuest);
  const joining = useAction(draft);
  const portrait = free.find((who) => who === draft.portrait) ?? free[0] ?? "cat";

  const edit = (changes: Partial<Guest>) => {
    const edited = { ...draft, ...changes };
    setDraft(edited);
    writeStored("guest", edited);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const guest = { name: draft.name, portrait };
    writeStored("guest", guest);
    joining.run(() => takeSeat(table, key, guest).then(onJoined));
  };
  return (
    <form class="company-form" onSubmit={submit}>
      <OneOf
        legend={t("join.who")}
        options={free.map((who) => ({
          value: who,
          label: t(`who.${who}`),
          picture: <Portrait who={who} />,
          terse: true,
        }))}
        value={portrait}
        onChange={(who) => edit({ portrait: who })}
      />
      <input
        class="field"
        aria-label={t("set-up.name")}
        placeholder={t(`who.${portrait}`)}
        maxLength={MAX_NAME}
        autocomplete="off"
        value={draft.name}
        onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
      />
      <Alert error={joining.error ?? error} />
      <Button name="join" type="submit" look="gold" icon="play" label={t("join.sit")} />
    </form>
  );
}
