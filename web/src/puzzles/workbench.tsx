import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Case } from "../games/phantom-rallye/case";
import type { Prompt } from "../shell/game";
import { t } from "../shell/messages";
import { useFocusOnChoices, walkWithArrows } from "../shell/play/keyboard";
import { SettingsButton } from "../shell/ui/settings-button";
import { useTitle } from "../shell/ui/use-title";
import { sayAloud } from "../shell/voice";
import "../shell/play/layout.css";
import "../shell/play/prompt.css";
import "./workbench.css";

interface WorkbenchProps {
  title: string;
  back: ComponentChildren;
  /** What stands where a game has its seats. */
  banner: ComponentChildren;
  prompt: Prompt;
  /** What a screen reader hears after the prompt. */
  detail?: string;
  controls: ComponentChildren;
  /** The length of the movement under way, in milliseconds. */
  beat?: number;
  festive: boolean;
  /** What is inside the machine's case. */
  children: ComponentChildren;
}

/** The page round the map and round a puzzle, laid out like a game's table. */
export function Workbench(props: WorkbenchProps) {
  const { title, back, banner, prompt, detail, controls, beat = 0, festive, children } = props;
  const page = useRef<HTMLElement>(null);
  useTitle(title);
  useFocusOnChoices(page);
  useEffect(() => sayAloud(prompt.text), [prompt.text]);
  return (
    <main
      ref={page}
      class="table workbench"
      style={{ "--beat": `${beat}ms` }}
      onKeyDown={walkWithArrows}
    >
      <div class="table-grid">
        <header class="top-bar">
          {back}
          <h1>{title}</h1>
          <SettingsButton />
        </header>
        <div class="workbench-banner">{banner}</div>
        <div class="board-room">
          <section class="board" aria-label={t("board")}>
            <div class="rallye-board">
              <Case festive={festive} />
              {children}
            </div>
          </section>
        </div>
        <div class="dashboard">
          <div class="prompt parchment">
            <span class="prompt-picture">{prompt.picture}</span>
            <p role="status">
              {prompt.text}
              {detail && <span class="unseen"> {detail}</span>}
            </p>
          </div>
          <div class="controls">{controls}</div>
        </div>
      </div>
    </main>
  );
}
