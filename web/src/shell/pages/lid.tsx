import type { Box } from "../game";
import { t } from "../messages";
import "./lid.css";

/** A game's box, seen from the front. It is as wide as its parent. */
export function Lid({ box }: { box: Box }) {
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
