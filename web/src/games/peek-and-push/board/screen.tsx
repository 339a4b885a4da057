import { times } from "../../../art/shapes";
import { t } from "../../../device/language";
import { usePartialMove } from "../../../table/context";
import type { BoardState, Prompt } from "../../../table/game";
import { Notebook } from "../../../table/helpers/helpers";
import { Cancel, Confirm, Control, Gap } from "../../../table/input/controls";
import { Layout } from "../../../table/layout/layout";
import { ActionPicture, DeclarePicture, GridPicture, PatternPicture } from "../art/pictures";
import { NotebookPage } from "../helpers/notebook";
import { Grid } from "../model/geometry";
import { lineName, PATTERNS, type Pattern } from "../model/labels";
import type { PeekAndPush } from "../model/types";
import type { Notebook as Notes } from "../model/wire";
import { Board } from "./board";

/** A declaration as far as it has been put together: first the line, then the pattern. */
interface Declaration {
  line?: string;
  pattern?: Pattern;
}

const notationOf = ({ line, pattern }: Declaration) =>
  ["declare", line, pattern].filter(Boolean).join(" ");

const leadsOn = (legal: readonly string[], half: Declaration) =>
  legal.some((move) => move.startsWith(notationOf(half)));

export function Screen({ state }: { state: BoardState<PeekAndPush> }) {
  const { legal, view, playing } = state;
  const grid = new Grid(state.options.size);
  const [declaring, setDeclaring] = usePartialMove<Declaration>();
  const complete = declaring !== null && legal.includes(notationOf(declaring));
  const line = grid.lines.find(({ name }) => name === declaring?.line);
  const declared = playing?.event.kind === "declare" ? playing.event.cells : view.declared;

  return (
    <Layout
      prompt={promptFor(state, declaring, complete)}
      controls={
        <Controls
          legal={legal}
          declaring={declaring}
          onChange={setDeclaring}
          onDeclare={state.play}
        />
      }
      aside={
        !line && (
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
        state={state}
        grid={grid}
        legal={declaring ? [] : legal}
        lines={
          declaring && !line
            ? grid.lines.filter(({ name }) => leadsOn(legal, { line: name }))
            : null
        }
        onLine={(name) => setDeclaring({ line: name })}
        marked={line ? grid.cellsOf(line) : declared}
      />
    </Layout>
  );
}

interface ControlsProps {
  legal: readonly string[];
  declaring: Declaration | null;
  onChange(declaring: Declaration | null): void;
  onDeclare(move: string): void;
}

function Controls({ legal, declaring, onChange, onDeclare }: ControlsProps) {
  const cancel = () => onChange(null);
  const tapFor = (half: Declaration) => leadsOn(legal, half) && (() => onChange(half));
  if (!declaring?.line) {
    return (
      <>
        {declaring ? <Cancel onTap={cancel} /> : <Gap />}
        <Control
          name="declare"
          label={t("push.declare")}
          chosen={declaring !== null}
          onTap={!declaring && tapFor({})}
        >
          <DeclarePicture />
        </Control>
        <Gap />
      </>
    );
  }

  const { line, pattern: picked } = declaring;
  const patterns = PATTERNS.map((pattern) => (
    <Control
      key={pattern}
      name={pattern}
      label={t(`push.${pattern}`)}
      chosen={pattern === picked}
      onTap={!picked && tapFor({ line, pattern })}
    >
      <PatternPicture pattern={pattern} />
    </Control>
  ));
  const row = [<Cancel key="cancel" onTap={cancel} />, ...patterns];
  const move = notationOf(declaring);
  if (!legal.includes(move)) return row;
  const at = picked ? 1 + PATTERNS.indexOf(picked) : -1;
  return <Confirm onYes={() => onDeclare(move)} onCancel={cancel} row={row} at={at} />;
}

function promptFor(
  state: BoardState<PeekAndPush>,
  declaring: Declaration | null,
  complete: boolean,
): Prompt {
  if (!declaring) {
    const may = (kind: string) => state.legal.some((move) => move.startsWith(kind));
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
    <GridPicture cells={state.options.size} line={line ?? "row 1"} />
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
