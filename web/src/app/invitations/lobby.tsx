import { useState } from "preact/hooks";
import { Ghost } from "../../art/ghost";
import { t } from "../../device/language";
import type { TableState } from "../../table/director";
import { Alert, describeError } from "../../ui/alert";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { savedTable } from "../saved-tables";
import { Invitation } from "./invitation";
import { JoinForm } from "./join";

interface LobbyProps {
  state: TableState;
  error: unknown;
  onJoined(): void;
}

/** While a seat is open: those who are in invite, and a newcomer is offered the seat. */
export function Lobby({ state, error, onJoined }: LobbyProps) {
  const { table, players, mine } = state;
  const maker = Boolean(savedTable(table.id)?.makerKey);
  const newcomer = mine.length === 0 && !maker;
  const [sheet, setSheet] = useState(newcomer ? "join" : maker ? "invite" : null);
  const close = () => setSheet(null);
  const open = players.filter(({ kind }) => kind === "open").length;
  const { picture, text } = error
    ? describeError(error)
    : { picture: <Ghost mood="thinking" />, text: t("invite.waiting", { count: open }) };
  return (
    <>
      <div class="prompt parchment">
        <span class="prompt-picture">{picture}</span>
        <p role="status">{text}</p>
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
          <Alert error={error} />
          <Invitation table={table} />
        </Dialog>
      )}
      {sheet === "join" && (
        <Dialog title={t("join")} onClose={close}>
          <JoinForm table={table} players={players} error={error} onJoined={onJoined} />
          {newcomer && <Button icon="eye" label={t("join.watch")} onClick={close} />}
        </Dialog>
      )}
    </>
  );
}
