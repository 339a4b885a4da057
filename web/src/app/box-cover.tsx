import { t } from "../device/language";
import type { GameBox } from "../table/game";
import "./box-cover.css";

/** A game's box, seen from the front. It is as wide as its parent. */
export function BoxCover({ box }: { box: GameBox }) {
  return (
    <span class="lid">
      <span class="lid-front">
        <box.Cover />
        <span class="lid-title">{t(box.title)}</span>
        <span class="lid-age" role="img" aria-label={t("age", { age: box.age })}>
          {box.age}+
        </span>
      </span>
    </span>
  );
}
