import { useState } from "preact/hooks";
import * as api from "../api";
import type { Frame } from "../game";
import { Merger } from "../link/merge";
import { ReplayLink } from "../link/replay-link";
import { t } from "../messages";
import { Performance, useScene } from "../play/performance";
import { savedTable } from "../saved-tables";
import { type OpenBox, openBox } from "../shelf";
import { Button, DownloadButton, LinkButton } from "../ui/button";
import { useLoaded } from "../ui/use-loaded";
import { useTitle } from "../ui/use-title";
import type { Table } from "../wire";
import { Notice } from "./notice";
import "./replay.css";

type Finished = OpenBox & { table: Table; frames: Frame[] };

/** The whole game, with the secrets that this screen's seats witnessed. */
async function loadFinished(id: string): Promise<Finished> {
  const keys = [undefined, ...(savedTable(id)?.keys ?? [])];
  const tellings = await Promise.all(keys.map((key) => api.wholeGame(id, key)));
  const [table] = tellings as [Table];
  // Stepping back through a running game would remember for the player.
  if (table.winners === null) throw new api.Refused(409, "not-over");
  const merger = new Merger(keys.length, 0);
  const frames = tellings.flatMap((telling, key) => merger.add(key, telling)?.frames ?? []);
  return { table, frames, ...(await openBox(table.game)) };
}

/** Steps through a finished game. Forwards it is staged, and backwards it jumps. */
export function ReplayPage({ id }: { id: string }) {
  const { value, error } = useLoaded(() => loadFinished(id));
  const [jump, setJump] = useState({ step: 0, count: 0 });
  if (!value) return <Notice error={error} />;
  const onJump = (step: number) => setJump({ step, count: jump.count + 1 });
  return <Replay key={jump.count} {...value} from={jump.step} onJump={onJump} />;
}

type ReplayProps = Finished & { from: number; onJump(step: number): void };

function Replay({ box, game, table, frames, from, onJump }: ReplayProps) {
  useTitle(t(box.title));
  // A step is a player's move with chance's answers to it.
  const stops = frames
    .filter(({ after }) => after.actor !== "chance")
    .map(({ version }) => version);
  const start = stops[from] ?? 0;
  const [link] = useState(() => new ReplayLink(table, frames, start));
  const [step, setStep] = useState(from);
  const scene = useScene(() => ({
    game,
    link,
    options: table.options ?? {},
    bookmark: { seen: start },
  }));
  if (!scene) return <Notice />;

  const last = stops.length - 1;
  const forwards = () => {
    link.playTo(stops[step + 1] ?? start);
    setStep(step + 1);
  };
  const stepper = (
    <>
      <label class="replay-slider parchment">
        {t("replay.step", { step, last })}
        <input
          type="range"
          max={last}
          value={step}
          onChange={({ currentTarget }) => onJump(currentTarget.valueAsNumber)}
        />
      </label>
      <div class="controls">
        <Button
          look="round"
          icon="back"
          label={t("replay.back")}
          disabled={step === 0}
          onClick={() => onJump(step - 1)}
        />
        <Button
          look="gold"
          icon="next"
          label={t("replay.next")}
          disabled={step === last}
          onClick={forwards}
        />
        <DownloadButton
          label={t("replay.download")}
          address={api.recordAddress(table.id)}
          name={`${box.name}.json`}
        />
      </div>
    </>
  );
  return (
    <Performance
      scene={scene}
      game={game}
      title={t("replay")}
      tools={
        <LinkButton
          look="round"
          icon="trophy"
          label={t("replay.result")}
          to={{ page: "table", id: table.id }}
        />
      }
      instead={stepper}
    />
  );
}
