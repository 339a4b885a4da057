import { useState } from "preact/hooks";
import { Hand } from "../../art/hand";
import type { GameInfo } from "../../backend/wire";
import { anyObject, flag } from "../../device/decoders";
import { t } from "../../device/language";
import { readStored } from "../../device/storage";
import { Avatar } from "../../table/avatar";
import { RulesButton } from "../../table/layout/rules-button";
import { Button, LinkButton } from "../../ui/button";
import { DialogButton } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { go } from "../../ui/routes";
import { SettingsButton } from "../../ui/settings-button";
import { showError } from "../../ui/toast";
import { useLoaded } from "../../ui/use-loaded";
import { useTitle } from "../../ui/use-title";
import { BoxCover } from "../box-cover";
import { gameInfo, type LoadedGame, loadGame } from "../games";
import { OptionsForm, PlayersForm, ShareRequest } from "./forms";
import {
  createTable,
  initialRequest,
  requestedPlayers,
  type TableRequest,
  takeRequestFromAddress,
} from "./table-request";
import "./page.css";

export function SetUpPage({ name }: { name: string }) {
  const { value, error } = useLoaded(async () => {
    const shared = takeRequestFromAddress();
    if (shared) return start(name, shared);
    return Promise.all([loadGame(name), gameInfo(name)]);
  });
  return value ? <SetUp {...value[0]} info={value[1]} /> : <Notice error={error} />;
}

async function start(game: string, request: TableRequest): Promise<undefined> {
  go({ page: "table", id: await createTable(game, request) }, { replace: true });
}

function SetUp({ box, game, info }: LoadedGame & { info: GameInfo }) {
  useTitle(t(box.title));
  const [request, setRequest] = useState(() => initialRequest(info, game));
  const [starting, setStarting] = useState(false);
  const firstVisit =
    !readStored(`plan.${box.name}`, anyObject) && !readStored(`taught.${box.name}`, flag);
  const forms = { game, info, request, onChange: setRequest };

  const play = () => {
    setStarting(true);
    start(box.name, request).catch((error) => {
      showError(error);
      setStarting(false);
    });
  };

  return (
    <main class="set-up">
      <header class="top-bar">
        <LinkButton look="round" icon="home" label={t("home")} to={{ page: "home" }} />
        <h1>{t(box.title)}</h1>
        <RulesButton game={game} />
        <SettingsButton />
      </header>
      <div class="set-up-lid">
        <div aria-hidden="true">
          <BoxCover box={box} />
        </div>
        {box.puzzles && <box.puzzles.Link />}
      </div>
      <div class="set-up-card parchment">
        <p>{t(box.blurb)}</p>
        <ol class="line-up" aria-label={t("players")}>
          {requestedPlayers(request.seats).map((player) => (
            <li key={player.seat}>
              <Avatar player={player} />
              <bdi>{player.kind === "open" ? t("seat.open") : player.name}</bdi>
            </li>
          ))}
        </ol>
        <div class="set-up-changes">
          <DialogButton look="plain" icon="people" label={t("players")}>
            <PlayersForm {...forms} />
          </DialogButton>
          <DialogButton look="plain" icon="dice" label={t("set-up.options")}>
            <OptionsForm {...forms} />
            <ShareRequest {...forms} />
          </DialogButton>
        </div>
        <div class="set-up-starts">
          <span class={firstVisit ? "set-up-lesson offered" : "set-up-lesson"}>
            <LinkButton icon="lesson" label={t("lesson")} to={{ page: "lesson", game: box.name }} />
            {firstVisit && <Hand />}
          </span>
          <Button
            name="play"
            look="gold"
            icon="play"
            label={t("play")}
            disabled={starting}
            onClick={play}
          />
        </div>
      </div>
    </main>
  );
}
