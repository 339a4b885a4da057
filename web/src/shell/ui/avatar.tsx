import { Portrait, SeatBadge } from "../../art/portraits";
import type { Player } from "../players";
import "./avatar.css";

/** A player's portrait, ringed in the seat's colour and wearing its badge. It fills its parent. */
export function Avatar({ player }: { player: Pick<Player, "seat" | "portrait"> }) {
  return (
    <span class="avatar" style={{ "--seat": `var(--seat-${player.seat})` }}>
      <Portrait who={player.portrait} />
      <span class="avatar-badge">
        <SeatBadge seat={player.seat} />
      </span>
    </span>
  );
}
