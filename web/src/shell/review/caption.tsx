import { useEffect } from "preact/hooks";
import { Ghost } from "../../art/ghost";
import { language, t } from "../messages";
import { nameOf, type Player } from "../players";
import { Avatar } from "../ui/avatar";
import { sayAloud } from "../voice";
import type { TurningPoint } from "../wire";
import { Medal } from "./medal";
import type { Step } from "./story";

export const percent = (chance = 0) =>
  chance.toLocaleString(language.value.code, { style: "percent" });

export const sentenceFor = ({ reason, seat }: TurningPoint, players: Player[]) =>
  t(`review.${reason}`, { name: nameOf(players, seat) });

/** A turning point's sentence, and at any other step each seat's chance. */
export function Caption({ step: { point, chances }, players }: { step: Step; players: Player[] }) {
  const sentence = point && sentenceFor(point, players);
  useEffect(() => {
    if (sentence) sayAloud(sentence);
  }, [sentence]);

  if (!chances) {
    return (
      <div class="prompt parchment">
        <span class="prompt-picture">
          <Ghost mood="oops" />
        </span>
        <p role="status">{t("replay.no-review")}</p>
      </div>
    );
  }
  return (
    <div class="review-caption">
      <div role="status" class={point && "prompt parchment"}>
        {point && (
          <>
            <span class="prompt-picture">
              <Medal {...point} />
            </span>
            <p>{sentence}</p>
          </>
        )}
      </div>
      {!point && (
        <div class="review-chances parchment">
          <p>{t("review.chances")}</p>
          <ul>
            {players.map((player) => (
              <li key={player.seat}>
                <Avatar player={player} />
                <span class="unseen">{player.name}</span>
                {percent(chances[player.seat])}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
