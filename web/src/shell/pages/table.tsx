import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import { Afterwards } from "../company/afterwards";
import { Lobby } from "../company/lobby";
import { PlayersSheet } from "../company/players-sheet";
import { acceptKeys, keyLinksOpened } from "../key-links";
import { LiveLink } from "../link/live-link";
import { t } from "../messages";
import type { Bookmark } from "../play/director";
import { Performance, useScene } from "../play/performance";
import { dropKey, saveBookmark, savedTable, saveTable } from "../saved-tables";
import { type OpenBox, openBox } from "../shelf";
import { useStore } from "../store";
import { DialogButton } from "../ui/dialog";
import { complain } from "../ui/toast";
import { useLoaded } from "../ui/use-loaded";
import { useTitle } from "../ui/use-title";
import type { Table } from "../wire";
import { Notice } from "./notice";

export function TablePage({ id }: { id: string }) {
  // The page starts afresh whenever the keys that this browser holds change.
  const [visit, setVisit] = useState(0);
  const revisit = () => setVisit((count) => count + 1);
  const links = useStore(keyLinksOpened);
  return <Visit key={visit + links} id={id} revisit={revisit} />;
}

function Visit({ id, revisit }: { id: string; revisit(): void }) {
  const { value, error } = useLoaded(async () => {
    await acceptKeys(id, complain);
    const table = await api.table(id);
    return { table, ...(await openBox(table.game)) };
  });
  return value ? <AtTheTable {...value} revisit={revisit} /> : <Notice error={error} />;
}

/** Where this screen left off, unless the table has since been put back to before that. */
function bookmarkFor({ id, version, winners }: Table): Bookmark {
  const bookmark = savedTable(id)?.bookmark;
  if (bookmark && bookmark.seen <= version) return bookmark;
  saveTable(id, { bookmark: { seen: version }, over: winners !== null });
  return { seen: version };
}

function AtTheTable({ box, game, table, revisit }: OpenBox & { table: Table; revisit(): void }) {
  useTitle(t(box.title));
  const { id } = table;
  const [bookmark] = useState(() => bookmarkFor(table));
  const [fault, setFault] = useState<unknown>(null);
  const leave = (key: string | undefined) => {
    dropKey(id, key);
    revisit();
  };
  const [link] = useState(() => {
    const keys = savedTable(id)?.keys ?? [];
    return new LiveLink(id, keys, bookmark.hidden?.since ?? bookmark.seen, (refusal, key) => {
      if (refusal.status !== 401) return setFault(refusal);
      complain(refusal);
      leave(key);
    });
  });
  const scene = useScene(() => ({
    game,
    link,
    options: table.options ?? {},
    bookmark,
    onBookmark: (reached) => saveBookmark(id, reached),
    // A conflict means that another tab was quicker, and its move is about to be shown.
    onRefusal: (error) => (error instanceof api.Refused && error.status === 409) || complain(error),
  }));

  const { seats } = scene?.table ?? table;
  useEffect(() => {
    saveTable(id, { game: table.game, seats });
  }, [JSON.stringify(seats)]);

  if (fault || !scene) return <Notice error={fault} />;
  const waiting = scene.table.winners === null && seats.some(({ kind }) => kind === "open");
  return (
    <Performance
      scene={scene}
      game={game}
      title={t(box.title)}
      tools={
        <DialogButton icon="people" label={t("players")}>
          <PlayersSheet scene={scene} keyOf={(seat) => link.keyOf(seat)} onLeave={leave} />
        </DialogButton>
      }
      instead={waiting && <Lobby scene={scene} onJoined={revisit} />}
      afterwards={<Afterwards table={scene.table} />}
    />
  );
}
