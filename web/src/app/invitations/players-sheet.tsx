import { backend } from "../../backend";
import type { TableSnapshot } from "../../backend/wire";
import { t } from "../../device/language";
import { Avatar } from "../../table/avatar";
import type { TableState } from "../../table/director";
import type { Player } from "../../table/players";
import { Alert } from "../../ui/alert";
import { Button } from "../../ui/button";
import { DialogButton } from "../../ui/dialog";
import { addressOf } from "../../ui/routes";
import { useAction } from "../../ui/use-action";
import { gameInfo } from "../games";
import { savedTable } from "../saved-tables";
import { gentlestBot } from "../set-up/table-request";
import { Invitation } from "./invitation";
import { PublicAddress } from "./public-address";
import { Share } from "./share";

interface SheetProps {
  state: TableState;
  keyOf(seat: number): string | undefined;
  /** Give up a key on this screen. */
  onLeave(key: string): void;
}

/** Who is here, and all that can be done about it. */
export function PlayersSheet({ state: { table, players, error }, keyOf, onLeave }: SheetProps) {
  return (
    <>
      <Alert error={error} />
      <ul class="company">
        {players.map((player) => (
          <SeatRow
            key={player.seat}
            table={table}
            player={player}
            seatKey={keyOf(player.seat)}
            onLeave={onLeave}
          />
        ))}
      </ul>
      <DialogButton look="plain" icon="invite" label={t(table.code ? "invite" : "invite.watch")}>
        <Invitation table={table} />
      </DialogButton>
    </>
  );
}

type RowProps = Pick<SheetProps, "onLeave"> & {
  table: TableSnapshot;
  player: Player;
  seatKey?: string;
};

function SeatRow({ table, player, seatKey, onLeave }: RowProps) {
  const { id, game, seats, winners } = table;
  const handOver = useAction(JSON.stringify(seats[player.seat]));
  const makerKey = winners === null ? savedTable(id)?.makerKey : undefined;
  const handTo = (holder: () => string | Promise<string>) => () =>
    handOver.run(async () => {
      const to = await holder();
      await backend.call("hand_over", { table_id: id, key: makerKey, seat: player.seat, to });
    });
  const toBot = handTo(async () => gentlestBot(await gameInfo(game)));
  const standIn = seats[player.seat]?.stand_in;
  const status = standIn
    ? "seat.stand-in"
    : player.away
      ? "seat.away"
      : player.kind === "person" && "seat.here";

  return (
    <li>
      <Avatar player={player} />
      <p>
        <bdi>{player.kind === "open" ? t("seat.open") : player.name}</bdi>
        {status && <small>{t(status)}</small>}
      </p>
      <div class="options">
        {seatKey && (
          <DialogButton look="plain" icon="phone" label={t("seat.move")}>
            <p>{t("seat.move-warning")}</p>
            <PublicAddress>
              {(root) => (
                <Share address={`${addressOf({ page: "table", id }, root)}#key=${seatKey}`} />
              )}
            </PublicAddress>
            <Button icon="check" label={t("seat.moved")} onClick={() => onLeave(seatKey)} />
          </DialogButton>
        )}
        {makerKey && (player.away || player.kind === "bot") && (
          <Button icon="invite" label={t("seat.reopen")} onClick={handTo(() => "open")} />
        )}
        {/* It stays once it has been used, so that its opposite does not take its place. */}
        {makerKey && (player.away || player.kind === "open" || standIn) && (
          <Button icon="bot" label={t("seat.to-bot")} disabled={standIn} onClick={toBot} />
        )}
        {makerKey && standIn && (
          <Button icon="person" label={t("seat.give-back")} onClick={handTo(() => "person")} />
        )}
        <Alert error={handOver.error} />
      </div>
    </li>
  );
}
