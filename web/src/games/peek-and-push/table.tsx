import { times } from "../../art/shapes";
import type { Prompt, Stage } from "../../shell/game";
import { t } from "../../shell/messages";
import { useHalfMove } from "../../shell/play/context";
import { Cancel, Control, Yes } from "../../shell/play/controls";
import { Notebook } from "../../shell/play/helpers";
import { Layout } from "../../shell/play/layout";
import { Board } from "./board";
import { Grid } from "./geometry";
import { NotebookPage } from "./notebook";
import { ActionPicture, DeclarePicture, GridPicture, PatternPicture } from "./pictures";
import type { PeekAndPush } from "./shapes";
import type { Notebook as Notes } from "./wire";
import { lineName, PATTERNS, type Pattern } from "./words";

/** A declaration as far as it has been put together: first the line, then the pattern. */
interface Declaration {
  line?: string;
  pattern?: Pattern;
}

const notationOf = ({ line, pattern }: Declaration) =>
  ["declare", line, pattern].filter(Boolean).join(" ");

export function Table({ stage }: { stage: Stage<PeekAndPush> }) {
  const { legal, view, playing } = stage;
  const grid = new Grid(stage.options.size);
  const [declaring, setDeclaring] = useHalfMove<Declaration>();
  const leadsOn = (half: Declaration) => legal.some((move) => move.startsWith(notationOf(half)));
  const complete = declaring !== null && legal.includes(notationOf(declaring));
  const line = grid.lines.find(({ name }) => name === declaring?.line);
  const declared = playing?.event.kind === "declare" ? playing.event.cells : view.declared;

  const controls = declaring ? (
    <>
      <Cancel onTap={() => setDeclaring(null)} />
      {complete && <Yes onTap={() => stage.play(notationOf(declaring))} />}
      {line &&
        !complete &&
        PATTERNS.map((pattern) => (
          <Control
            key={pattern}
            name={pattern}
            label={t(`push.${pattern}`)}
            onTap={
              leadsOn({ ...declaring, pattern }) && (() => setDeclaring({ ...declaring, pattern }))
            }
          >
            <PatternPicture pattern={pattern} />
          </Control>
        ))}
    </>
  ) : (
    <Control
      name="declare"
      label={t("push.declare")}
      onTap={leadsOn({}) && (() => setDeclaring({}))}
    >
      <DeclarePicture />
    </Control>
  );

  return (
    <Layout
      prompt={promptFor(stage, declaring, complete)}
      controls={controls}
      aside={
        !declaring && (
          <Notebook<Notes> isSecret={({ notes }) => notes.length > 0}>
            {({ notes }) => <NotebookPage cells={view.cells} notes={notes} />}
          </Notebook>
        )
      }
      seatDetail={(seat) =>
        view.actor !== null && (
          <ActionPips left={seat === view.actor ? view.actions_left : 0} of={grid.size - 2} />
        )
      }
    >
      <Board
        stage={stage}
        grid={grid}
        legal={declaring ? [] : legal}
        lines={declaring && !line ? grid.lines.filter(({ name }) => leadsOn({ line: name })) : null}
        onLine={(name) => setDeclaring({ line: name })}
        marked={line ? grid.cellsOf(line) : declared}
      />
    </Layout>
  );
}

function promptFor(
  stage: Stage<PeekAndPush>,
  declaring: Declaration | null,
  complete: boolean,
): Prompt {
  if (!declaring) {
    const may = (kind: string) => stage.legal.some((move) => move.startsWith(kind));
    const [peek, push] = [may("peek"), may("push")];
    return {
      picture: peek || push ? <ActionPicture peek={peek} push={push} /> : <DeclarePicture />,
      text: t(may("declare") ? "push.first-action" : "push.next-action"),
    };
  }
  const { line, pattern } = declaring;
  const picture = pattern ? (
    <PatternPicture pattern={pattern} />
  ) : (
    <GridPicture cells={stage.options.size} line={line ?? "row 1"} />
  );
  const claim = pattern ? t(`push.${pattern}`) : t("push.any-pattern");
  const text = !line
    ? t("push.which-line")
    : complete
      ? t("push.sure", { line: lineName(line), pattern: claim })
      : t("push.which-pattern");
  return { picture, text, followsUp: true };
}

function ActionPips({ left, of }: { left: number; of: number }) {
  return (
    <span class="action-pips" role="img" aria-label={t("push.actions-left", { count: left })}>
      {times(of).map((pip) => (
        <span key={pip} class={pip < left ? "left" : undefined} />
      ))}
    </span>
  );
}
