import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import { LiveLink } from "../link/live-link";
import { t } from "../messages";
import type { Bookmark } from "../play/director";
import { Performance, useScene } from "../play/performance";
import { go, takeFromFragment } from "../router";
import { savedTable, saveTable } from "../saved-tables";
import { type OpenBox, openBox } from "../shelf";
import { Button } from "../ui/button";
import { complain } from "../ui/toast";
import { useLoaded } from "../ui/use-loaded";
import { useTitle } from "../ui/use-title";
import type { Table } from "../wire";
import { Notice } from "./notice";

export function TablePage({ id }: { id: string }) {
  // The page starts afresh whenever the keys that this browser holds change.
  const [visit, setVisit] = useState(0);
  const revisit = () => setVisit((count) => count + 1);
  useEffect(() => {
    addEventListener("hashchange", revisit);
    return () => removeEventListener("hashchange", revisit);
  });
  return <Visit key={visit} id={id} revisit={revisit} />;
}

function Visit({ id, revisit }: { id: string; revisit(): void }) {
  const { value, error } = useLoaded(async () => {
    takeKeyFromAddress(id);
    const table = await api.table(id);
    return { table, ...(await openBox(table.game)) };
  });
  return value ? <AtTheTable {...value} revisit={revisit} /> : <Notice error={error} />;
}

/** A link with a key moves a seat to this device, at the present moment. */
function takeKeyFromAddress(id: string): void {
  const key = takeFromFragment("key");
  const keys = savedTable(id)?.keys ?? [];
  if (key && !keys.includes(key)) saveTable(id, { keys: [...keys, key], bookmark: undefined });
}

/** Where this screen left off, unless the table has since been put back to before that. */
function bookmarkFor({ id, version }: Table): Bookmark {
  const bookmark = savedTable(id)?.bookmark;
  return bookmark && bookmark.seen <= version ? bookmark : { seen: version };
}

function AtTheTable({ box, game, table, revisit }: OpenBox & { table: Table; revisit(): void }) {
  useTitle(t(box.title));
  const { id } = table;
  const keep: typeof saveTable = (...change) => savedTable(id) && saveTable(...change);

  const scene = useScene(() => {
    const keys = savedTable(id)?.keys ?? [];
    const bookmark = bookmarkFor(table);
    keep(id, { game: table.game, seats: table.seats, bookmark });
    const link = new LiveLink(id, keys, bookmark.hidden?.since ?? bookmark.seen, (status, key) => {
      if (status === 401) {
        keep(id, { keys: savedTable(id)?.keys.filter((held) => held !== key) });
        complain(new api.Refused(status, "bad-key"));
      }
      revisit();
    });
    return {
      game,
      link,
      options: table.options ?? {},
      bookmark,
      onBookmark: (reached) => keep(id, { bookmark: reached }),
      // A conflict means that another tab was quicker, and its move is about to be shown.
      onRefusal: (error) =>
        (error instanceof api.Refused && error.status === 409) || complain(error),
    };
  });

  const over = Boolean(scene?.idle && scene.view.winners);
  useEffect(() => {
    if (over && savedTable(id)) saveTable(id, { over });
  }, [id, over]);

  if (!scene) return <Notice />;
  return (
    <Performance scene={scene} game={game} title={t(box.title)} afterwards={<Again id={id} />} />
  );
}

function Again({ id }: { id: string }) {
  const saved = savedTable(id);
  const key = saved?.keys[0] ?? saved?.makerKey;
  if (!saved || !key) return null;
  const again = async () => {
    const next = (await api.again(id, key)).id;
    const { game, keys, makerKey } = saved;
    if (!savedTable(next)) saveTable(next, { game, keys, makerKey, bookmark: { seen: 0 } });
    go({ page: "table", id: next }, { replace: true });
  };
  return (
    <Button
      name="again"
      look="gold"
      icon="again"
      label={t("again")}
      onClick={() => again().catch(complain)}
    />
  );
}
