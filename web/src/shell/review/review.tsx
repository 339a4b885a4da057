import { useState } from "preact/hooks";
import * as api from "../api";
import { ReplayLink } from "../link/replay-link";
import { t } from "../messages";
import { Notice } from "../pages/notice";
import { Performance, useScene } from "../play/performance";
import { Button, DownloadButton, LinkButton } from "../ui/button";
import { useTitle } from "../ui/use-title";
import { Caption, sentenceFor } from "./caption";
import { Chart } from "./chart";
import { Medal } from "./medal";
import type { Step, Story } from "./story";
import "./review.css";

export { loadStory } from "./story";

/** The step to show, and the one to play it from. */
interface Take {
  from: number;
  to: number;
}

/** Steps through a finished game. Forwards it is staged, and backwards it jumps. */
export function Review({ box, game, table, frames, steps }: Story) {
  useTitle(t(box.title));
  const [take, setTake] = useState<Take>({ from: 0, to: 0 });
  const [start, step] = [steps[take.from], steps[take.to]] as [Step, Step];
  const scene = useScene(
    () => ({
      game,
      link: new ReplayLink(table, start.view, frames.slice(start.version, step.version)),
      options: table.options ?? {},
      bookmark: { seen: start.version },
    }),
    take,
  );
  if (!scene) return <Notice />;

  const { players } = scene;
  const jump = (to: number) => setTake({ from: to, to });
  const play = (to: number) => setTake({ from: to - 1, to });
  const stepper = (
    <>
      <Caption step={step} players={players} />
      <div class="controls">
        <Button
          look="round"
          icon="back"
          label={t("replay.back")}
          disabled={take.to === 0}
          onClick={() => jump(take.to - 1)}
        />
        {steps.map(
          ({ point }, index) =>
            point && (
              <button
                key={point.version}
                type="button"
                class="review-mark"
                aria-label={`${t(`review.${point.kind}`)}: ${sentenceFor(point, players)}`}
                aria-current={index === take.to}
                onClick={() => play(index)}
              >
                <Medal {...point} />
              </button>
            ),
        )}
        <Button
          class="button round gold"
          look="round"
          icon="next"
          label={t("replay.next")}
          disabled={take.to === steps.length - 1}
          onClick={() => play(take.to + 1)}
        />
      </div>
    </>
  );
  const tools = (
    <>
      <DownloadButton
        label={t("replay.download")}
        address={api.recordAddress(table.id)}
        name={`${box.name}.json`}
      />
      <LinkButton
        look="round"
        icon="trophy"
        label={t("replay.result")}
        to={{ page: "table", id: table.id }}
      />
    </>
  );
  return (
    <div class="review">
      <Performance
        scene={scene}
        game={game}
        title={t("replay")}
        tools={tools}
        overview={<Chart steps={steps} at={take.to} players={players} onJump={jump} />}
        instead={stepper}
      />
    </div>
  );
}
