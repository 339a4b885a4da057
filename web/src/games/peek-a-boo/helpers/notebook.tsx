import { Art } from "../../../art/art";
import { Candle } from "../../../art/candle";
import { Ghost } from "../../../art/ghost";
import { t } from "../../../device/language";
import { placed } from "../../../table/input/controls";
import { Unveiled } from "../art/children";
import { Hall } from "../art/hall";
import { MirrorDisc } from "../art/mirrors";
import { around, DISC, ON_DISC, RING, wayRound } from "../model/geometry";
import { candleName, figureName, placeName } from "../model/labels";
import type { Notebook } from "../model/wire";
import "./notebook.css";

/** The hall with the sheets off as far as a seat knows, and the candles left for the ghost. */
export function NotebookPage({ notes, ghosts_candles }: Notebook) {
  const candles = ghosts_candles.map(candleName);
  const middleOf = (space: number | null) => {
    if (space === null) return ON_DISC;
    // Of two neighbours one steps inwards, so that neither hides the other's candle.
    const crowded = notes.some((note) => note.space && wayRound(note.space, space).length === 2);
    return around(RING, crowded && space % 2 === 0 ? 22 : 38, space);
  };
  return (
    <div class="boo-notebook">
      <div class="boo-notes">
        <Art>
          <Hall />
          <MirrorDisc x={DISC.x - DISC.size / 2} y={DISC.y - DISC.size / 2} size={DISC.size} />
        </Art>
        {notes.map(({ space, ...known }) => (
          <span
            key={space}
            role="img"
            aria-label={
              space === null
                ? t("boo.lifted", { who: figureName(known) })
                : placeName(space, [figureName(known)])
            }
            style={placed({ ...middleOf(space), size: 23 })}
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
