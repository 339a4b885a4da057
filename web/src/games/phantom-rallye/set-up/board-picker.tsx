import { useMemo, useState } from "preact/hooks";
import { Art } from "../../../art/art";
import { oval, Solid } from "../../../art/shapes";
import { t } from "../../../device/language";
import type { PickerProps } from "../../../table/game";
import { DialogButton } from "../../../ui/dialog";
import { OneOf } from "../../../ui/options";
import { useLoaded } from "../../../ui/use-loaded";
import { JamPicture } from "../art/pictures";
import { BarePlate } from "../art/plate";
import { Grid } from "../model/grid";
import { decodeBoard, lastOwnBoard, SHIPPED, shippedBoards, type WholeBoard } from "./boards";
import { BoardSheet, OwnBoard } from "./own-board";
import "./board-picker.css";

/** A child picks by the picture. All that is to do with files is one step further away. */
export function BoardPicker({ value, onChange }: PickerProps) {
  const shipped = useLoaded(shippedBoards).value;
  const [own, setOwn] = useState(() => decodeBoard(value) ?? lastOwnBoard());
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
          picture: boards[name] ? <Thumbnail board={boards[name]} /> : <span />,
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

/** At this size all boards look much alike, so one on which wheels can jam wears a badge. */
function Thumbnail({ board }: { board: WholeBoard }) {
  const plate = useMemo(() => <BarePlate grid={new Grid(board)} />, [board]);
  return (
    <Art>
      {plate}
      {board.lattice === "triangle" && (
        <Art x={24} y={21} size={52}>
          <Solid d={oval(50, 56, 54)} tone="parchment" line={3} />
          <Art x={8} y={8} size={84}>
            <JamPicture />
          </Art>
        </Art>
      )}
    </Art>
  );
}
