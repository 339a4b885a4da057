import { useEffect } from "preact/hooks";
import { Ghost } from "../../art/ghost";
import { Icon } from "../../art/icons";
import type { Prompt } from "../game";
import { t } from "../messages";
import { Avatar } from "../ui/avatar";
import { explain } from "../ui/toast";
import { sayAloud } from "../voice";
import { type Theatre, useTheatre } from "./context";
import { HintButton, NextTap } from "./hint-button";
import "./prompt.css";

/** The draw by the move limit is announced this many moves ahead. */
const WARNING_MOVES = 24;

/** What somebody at this screen should do now, if anything. */
function promptNow({ scene, game, hint }: Theatre, toMove: Prompt | null): Prompt | null {
  if (!scene.online) return { picture: <Icon name="offline" />, text: t("prompt.offline") };
  if (scene.trouble) return { picture: <Ghost mood="oops" />, text: explain(scene.trouble) };
  if (scene.pause?.kind === "look-back") {
    return { picture: <Ghost mood="cheer" />, text: t("prompt.look-back") };
  }
  if (scene.playing) return scene.playing.prompt ?? null;
  if (!toMove || scene.legal.length === 0) return null;
  // Before what can lose the game, the game's own warning has the last word.
  if (hint.shown && hint.shown.next !== "yes") return hint.shown.prompt;
  const tip = scene.tip ? game.tips[scene.tip] : undefined;
  return tip && !toMove.followsUp ? { ...toMove, text: t(tip) } : toMove;
}

export function PromptBubble({ toMove }: { toMove: Prompt | null }) {
  const theatre = useTheatre();
  const { players, turn, legal, table } = theatre.scene;
  const prompt = promptNow(theatre, toMove);
  const player = turn === null ? undefined : players[turn];
  const ours = turn !== null && theatre.scene.mine.includes(turn);
  const text = prompt?.text;
  const spoken = prompt?.spoken ?? text;
  useEffect(() => {
    if (spoken) sayAloud(spoken);
  }, [spoken]);

  return (
    <div class={`prompt parchment ${prompt || ours ? "" : "waiting"}`}>
      <span class="prompt-picture">
        {prompt?.picture ?? (player ? <Avatar player={player} /> : <Ghost />)}
      </span>
      <div>
        <p role="status">
          {prompt && legal.length > 0 && <span class="unseen">{player?.name}: </span>}
          {text}
          {theatre.hint.shown && <NextTap name={theatre.hint.shown.next} />}
        </p>
        {!prompt && (
          <p>{player ? t("prompt.turn", { name: player.name }) : t("prompt.setting-up")}</p>
        )}
        {table.moves_left <= WARNING_MOVES && (
          <p class="prompt-warning">
            <Icon name="hourglass" />
            {t("prompt.moves-left", { count: table.moves_left })}
          </p>
        )}
      </div>
      <HintButton />
    </div>
  );
}

/** Screen readers hear each beat as it comes. Nothing stays here to be read again. */
export function Announcer() {
  const { playing } = useTheatre().scene;
  return (
    <div class="unseen" role="log">
      {playing?.announce && (
        <p key={`${playing.version} ${playing.announce}`}>{playing.announce}</p>
      )}
    </div>
  );
}
