import { useEffect, useState } from "preact/hooks";
import { backend, Refused } from "../../backend";
import type { TableSnapshot } from "../../backend/wire";
import { t } from "../../device/language";
import { useStore } from "../../device/store";
import type { Bookmark } from "../../table/director";
import { GameScreen, useDirector } from "../../table/game-screen";
import { LiveSource } from "../../table/sources/live";
import { DialogButton } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { showError } from "../../ui/toast";
import { useLoaded } from "../../ui/use-loaded";
import { useTitle } from "../../ui/use-title";
import { type LoadedGame, loadGame } from "../games";
import { Lobby } from "../invitations/lobby";
import { PlayersSheet } from "../invitations/players-sheet";
import { acceptKeys, keyLinksOpened } from "../key-links";
import { dropKey, saveBookmark, savedTable, saveTable } from "../saved-tables";
import { ResultActions } from "./result-actions";

export function TablePage({ id }: { id: string }) {
  // The page starts afresh whenever the keys that this browser holds change.
  const [restarts, setRestarts] = useState(0);
  const restart = () => setRestarts((count) => count + 1);
  const links = useStore(keyLinksOpened);
  return <TableLoader key={restarts + links} id={id} restart={restart} />;
}

function TableLoader({ id, restart }: { id: string; restart(): void }) {
  const { value, error } = useLoaded(async () => {
    await acceptKeys(id, showError);
    const table = await backend.call("table", { table_id: id });
    return { table, ...(await loadGame(table.game)) };
  });
  return value ? <LiveTable {...value} restart={restart} /> : <Notice error={error} />;
}

/** Where this screen left off, unless the table has since been put back to before that. */
function bookmarkFor({ id, version, winners }: TableSnapshot): Bookmark {
  const bookmark = savedTable(id)?.bookmark;
  if (bookmark && bookmark.seen <= version) return bookmark;
  saveTable(id, { bookmark: { seen: version }, over: winners !== null });
  return { seen: version };
}

function LiveTable({
  box,
  game,
  table,
  restart,
}: LoadedGame & { table: TableSnapshot; restart(): void }) {
  useTitle(t(box.title));
  const { id } = table;
  const [bookmark] = useState(() => bookmarkFor(table));
  const [fault, setFault] = useState<unknown>(null);
  const leave = (key: string | undefined) => {
    dropKey(id, key);
    restart();
  };
  const [source] = useState(() => {
    const keys = savedTable(id)?.keys ?? [];
    return new LiveSource(id, keys, bookmark.hidden?.since ?? bookmark.seen, (refusal, key) => {
      if (refusal.status !== 401) return setFault(refusal);
      showError(refusal);
      leave(key);
    });
  });
  const state = useDirector(() => ({
    game,
    source,
    options: table.options ?? {},
    bookmark,
    onBookmark: (reached) => saveBookmark(id, reached),
    // A conflict means that another tab was quicker, and its move is about to be shown.
    onRefusal: (error) => (error instanceof Refused && error.status === 409) || showError(error),
  }));

  const { seats } = state?.table ?? table;
  useEffect(() => {
    saveTable(id, { game: table.game, seats });
  }, [JSON.stringify(seats)]);

  if (fault || !state) return <Notice error={fault} />;
  const waiting = state.table.winners === null && seats.some(({ kind }) => kind === "open");
  return (
    <GameScreen
      state={state}
      game={game}
      title={t(box.title)}
      tools={
        <DialogButton icon="people" label={t("players")}>
          <PlayersSheet state={state} keyOf={(seat) => source.keyOf(seat)} onLeave={leave} />
        </DialogButton>
      }
      whileIdle={waiting && <Lobby state={state} onJoined={restart} />}
      resultActions={<ResultActions table={state.table} />}
    />
  );
}
