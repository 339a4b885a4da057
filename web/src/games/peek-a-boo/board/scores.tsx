import { Art } from "../../../art/art";
import { Candle } from "../../../art/candle";
import { Icon } from "../../../art/icons";
import { Numeral } from "../../../art/numeral";
import { t } from "../../../device/language";
import { Avatar } from "../../../table/avatar";
import type { BoardState } from "../../../table/game";
import { Unveiled } from "../art/children";
import { Cross, Tick } from "../art/signs";
import { candleName, figureName, placeName } from "../model/labels";
import type { Colour, PeekABoo } from "../model/types";
import "./scores.css";

/** The end of the experts' round: who held which candle, and what each player guessed. */
export function Scores({ state: { view, players } }: { state: BoardState<PeekABoo> }) {
  const { figures = [], guesses = [] } = view.secrets ?? {};
  return (
    <table class="boo-scores parchment" aria-label={t("boo.scores")}>
      <thead>
        <tr>
          <td />
          {figures.map(({ space, ...known }) => (
            <th key={space} scope="col">
              <Unveiled {...known} />
              <span class="unseen">{placeName(space, [figureName(known)])}</span>
            </th>
          ))}
          <th scope="col">
            <Icon name="trophy" />
            <span class="unseen">{t("boo.points")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.seat} class={view.winners?.includes(player.seat) ? "won" : undefined}>
            <th scope="row">
              <Avatar player={player} />
              <span class="unseen">{player.name}</span>
            </th>
            {figures.map(({ space, candle }, index) => {
              const guess = guesses[player.seat]?.[index];
              return (
                <td key={space}>
                  {guess && <Guess colour={guess} right={guess === candle} />}
                  {space === null && player.seat === view.unmasker && <Bonus />}
                </td>
              );
            })}
            <td>
              <Art>
                <Numeral value={view.scores[player.seat] ?? 0} x={50} y={50} height={52} />
              </Art>
              <span class="unseen">{view.scores[player.seat]}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const Guess = ({ colour, right }: { colour: Colour; right: boolean }) => (
  <>
    <Art>
      <Candle colour={colour} x={-8} size={96} />
      {right ? <Tick x={52} y={2} size={46} /> : <Cross x={54} y={4} size={42} />}
    </Art>
    <span class="unseen">
      {t(right ? "boo.guess-right" : "boo.guess-wrong", { candle: candleName(colour) })}
    </span>
  </>
);

const Bonus = () => (
  <>
    <Art>
      <Tick x={2} y={8} size={50} />
      <Tick x={42} y={38} size={50} />
    </Art>
    <span class="unseen">{t("boo.bonus")}</span>
  </>
);
