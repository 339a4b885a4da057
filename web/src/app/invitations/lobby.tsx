import { useState } from "preact/hooks";
import { Ghost } from "../../art/ghost";
import { t } from "../../device/language";
import type { TableState } from "../../table/director";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { savedTable } from "../saved-tables";
import { Invitation } from "./invitation";
import { JoinForm } from "./join";

/** While a seat is open: those who are in invite, and a newcomer is offered the seat. */
export function Lobby({ state, onJoined }: { state: TableState; onJoined(): void }) {
  const { table, players, mine } = state;
  const maker = Boolean(savedTable(table.id)?.makerKey);
  const newcomer = mine.length === 0 && !maker;
  const [sheet, setSheet] = useState(newcomer ? "join" : maker ? "invite" : null);
  const close = () => setSheet(null);
  const open = players.filter(({ kind }) => kind === "open").length;
  return (
    <>
      <div class="prompt parchment">
        <span class="prompt-picture">
          <Ghost mood="thinking" />
        </span>
        <p role="status">{t("invite.waiting", { count: open })}</p>
      </div>
      <div class="controls">
        {!newcomer && (
          <Button
            look="gold"
            icon="invite"
            label={t("invite")}
            onClick={() => setSheet("invite")}
          />
        )}
        <Button
          look={newcomer ? "gold" : "plain"}
          icon="person"
          label={t("join")}
          onClick={() => setSheet("join")}
        />
      </div>
      {sheet === "invite" && (
        <Dialog title={t("invite")} onClose={close}>
          <Invitation table={table} />
        </Dialog>
      )}
      {sheet === "join" && (
        <Dialog title={t("join")} onClose={close}>
          <JoinForm table={table} players={players} onJoined={onJoined} />
          {newcomer && <Button icon="eye" label={t("join.watch")} onClick={close} />}
        </Dialog>
      )}
    </>
  );
}
