import { t } from "../../device/language";
import { DialogButton } from "../../ui/dialog";
import type { GameModule } from "../game";
import "./rules-button.css";

export function RulesButton({ game }: { game: GameModule }) {
  return (
    <DialogButton icon="rules" label={t("rules")}>
      <ol class="rules">
        {game.rules.map(({ Picture, text }) => (
          <li key={text}>
            <span class="rules-picture">
              <Picture />
            </span>
            <p>{t(text)}</p>
          </li>
        ))}
      </ol>
    </DialogButton>
  );
}
