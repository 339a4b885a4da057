import { Candle } from "../../art/candle";
import { Ghost } from "../../art/ghost";
import { t } from "../../shell/messages";
import { placed } from "../../shell/play/controls";
import { Unveiled } from "./art/children";
import { Hall } from "./art/hall";
import { around, ON_DISC, RING } from "./geometry";
import type { Notebook } from "./wire";
import { candleName, figureName, placeName } from "./words";
import "./notebook.css";

/** The hall with the sheets off as far as a seat knows, and the candles left for the ghost. */
export function NotebookPage({ notes, ghosts_candles }: Notebook) {
  const candles = ghosts_candles.map(candleName);
  return (
    <div class="boo-notebook">
      <div class="boo-notes">
        <Hall />
        {notes.map(({ space, ...known }) => (
          <span
            key={space}
            role="img"
            aria-label={
              space === null
                ? t("boo.lifted", { who: figureName(known) })
                : placeName(space, [figureName(known)])
            }
            style={placed({ ...(space === null ? ON_DISC : around(RING, 37, space)), size: 25 })}
          >
            <Unveiled {...known} />
          </span>
        ))}
      </div>
      <div
        class="boo-candles-left"
        role="img"
        aria-label={t("boo.candles-left", { candles, count: candles.length })}
      >
        <span>
          <Ghost mood="thinking" />
        </span>
        {ghosts_candles.map((colour) => (
          <span key={colour}>
            <Candle colour={colour} />
          </span>
        ))}
      </div>
    </div>
  );
}
