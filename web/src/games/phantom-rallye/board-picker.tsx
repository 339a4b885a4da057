import { useMemo, useState } from "preact/hooks";
import type { PickerProps } from "../../shell/game";
import { t } from "../../shell/messages";
import { DialogButton } from "../../shell/ui/dialog";
import { OneOf } from "../../shell/ui/options";
import { useLoaded } from "../../shell/ui/use-loaded";
import { lastOwnBoard, readBoard, SHIPPED, shippedBoards, type WholeBoard } from "./boards";
import { Field } from "./field";
import { BoardSheet, OwnBoard } from "./own-board";
import { JamPicture } from "./pictures";
import { BarePlate } from "./plate";
import "./board-picker.css";

/** A child picks by the picture. All that is to do with files is one step further away. */
export function BoardPicker({ value, onChange }: PickerProps) {
  const shipped = useLoaded(shippedBoards).value;
  const [own, setOwn] = useState(() => readBoard(value) ?? lastOwnBoard());
  const chosen = typeof value === "string" ? value : "own";
  const boards: Record<string, WholeBoard | undefined> = { ...shipped, own };
  const labels: Record<string, string> = {
    ...Object.fromEntries(SHIPPED.map((name) => [name, t(`rallye.board-${name}`)])),
    ...(own && { own: t("rallye.board-own") }),
  };
  const board = boards[chosen];

  return (
    <div class="rallye-boards">
      <OneOf
        legend={t("rallye.boards")}
        options={Object.entries(labels).map(([name, label]) => ({
          value: name,
          label,
          picture: <Thumbnail board={boards[name]} />,
        }))}
        value={chosen}
        onChange={(name) => onChange(name === "own" ? own : name)}
      />
      <p class="rallye-boards-note" aria-live="polite">
        {board?.lattice === "triangle" && (
          <>
            <JamPicture />
            {t("rallye.boards-jam")}
          </>
        )}
      </p>
      <p class="rallye-boards-note">{t("rallye.boards-differ")}</p>
      <DialogButton look="plain" icon="gear" label={t("rallye.own")}>
        <OwnBoard
          onLoad={(loaded) => {
            setOwn(loaded);
            onChange(loaded);
          }}
        >
          {board && (
            <BoardSheet board={board} title={(chosen === "own" && board.name) || labels[chosen]} />
          )}
        </OwnBoard>
      </DialogButton>
    </div>
  );
}

function Thumbnail({ board }: { board?: WholeBoard }) {
  return useMemo(() => board && <BarePlate field={new Field(board)} />, [board]);
}
