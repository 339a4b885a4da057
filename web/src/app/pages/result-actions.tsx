import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { TableSnapshot } from "../../backend/wire";
import { t } from "../../device/language";
import { useShownFor } from "../../table/timing";
import { Button, LinkButton } from "../../ui/button";
import { go } from "../../ui/routes";
import type { Action } from "../../ui/use-action";
import { savedTable, saveTable } from "../saved-tables";

/** How long a screen is left with the result before another's "again" takes it along. */
const LINGER_MS = 4_000;

/** Every key is good at the next table too. */
function follow(id: string, next: string): void {
  const saved = savedTable(id);
  if (saved && !savedTable(next)) {
    const { game, keys, makerKey } = saved;
    saveTable(next, { game, keys, makerKey, bookmark: { seen: 0 } });
  }
  go({ page: "table", id: next }, { replace: true });
}

/** What is offered beside the result. The page tells of a failure of `rematch`. */
export function ResultActions({ table, rematch }: { table: TableSnapshot; rematch: Action }) {
  const { id, next } = table;
  // Somebody who comes back to look at an old game is not taken on to the next one.
  const [revisiting] = useState(() => next !== null && savedTable(id)?.over);
  const lingered = useShownFor(LINGER_MS);
  useEffect(() => saveTable(id, { over: true }), [id]);
  useEffect(() => {
    if (next && lingered && !revisiting) follow(id, next);
  }, [id, next, lingered, revisiting]);

  const saved = savedTable(id);
  const key = saved?.keys[0] ?? saved?.makerKey;
  const again = async () =>
    follow(id, next ?? (await backend.call("again", { table_id: id, key })).id);
  return (
    <>
      {(key || next) && (
        <Button
          name="again"
          look="gold"
          icon="again"
          label={t("again")}
          onClick={() => rematch.run(again)}
        />
      )}
      <LinkButton look="round" icon="eye" label={t("replay")} to={{ page: "replay", id }} />
    </>
  );
}
