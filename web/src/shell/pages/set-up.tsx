import { useState } from "preact/hooks";
import { Hand } from "../../art/hand";
import { PUZZLES_GAME, PuzzleToy } from "../../puzzles/entrance";
import * as api from "../api";
import { t } from "../messages";
import { offeredPlan, type Plan, plannedPlayers, startTable, takePlanFromAddress } from "../plan";
import { RulesButton } from "../play/rules-button";
import { anyObject, flag } from "../readers";
import { go } from "../router";
import { type OpenBox, openBox } from "../shelf";
import { recall } from "../storage";
import { Avatar } from "../ui/avatar";
import { Button, LinkButton } from "../ui/button";
import { DialogButton } from "../ui/dialog";
import { SettingsButton } from "../ui/settings-button";
import { complain } from "../ui/toast";
import { useLoaded } from "../ui/use-loaded";
import { useTitle } from "../ui/use-title";
import type { GameInfo } from "../wire";
import { Lid } from "./lid";
import { Notice } from "./notice";
import { OptionsForm, PlayersForm, SharePlan } from "./plan-forms";
import "./set-up.css";

export function SetUpPage({ name }: { name: string }) {
  const { value, error } = useLoaded(async () => {
    const shared = takePlanFromAddress();
    if (shared) return start(name, shared);
    return Promise.all([openBox(name), api.gameInfo(name)]);
  });
  return value ? <SetUp {...value[0]} info={value[1]} /> : <Notice error={error} />;
}

async function start(game: string, plan: Plan): Promise<undefined> {
  go({ page: "table", id: await startTable(game, plan) }, { replace: true });
}

function SetUp({ box, game, info }: OpenBox & { info: GameInfo }) {
  useTitle(t(box.title));
  const [plan, setPlan] = useState(() => offeredPlan(info, game));
  const [starting, setStarting] = useState(false);
  const firstVisit = !recall(`plan.${box.name}`, anyObject) && !recall(`taught.${box.name}`, flag);
  const forms = { game, info, plan, onChange: setPlan };

  const play = () => {
    setStarting(true);
    start(box.name, plan).catch((error) => {
      complain(error);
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
          <Lid box={box} />
        </div>
        {box.name === PUZZLES_GAME && <PuzzleToy />}
      </div>
      <div class="set-up-card parchment">
        <p>{t(box.blurb)}</p>
        <ol class="line-up" aria-label={t("players")}>
          {plannedPlayers(plan.seats).map((player) => (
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
            <SharePlan {...forms} />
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
