import { TileBack, TileFace } from "../art/pieces";
import { cellName, readTile } from "../model/labels";
import type { CellView, Notebook } from "../model/wire";

/** The grid as a seat could remember it, with the face-down tiles that it knows pencilled in. */
export function NotebookPage({ cells, notes }: Notebook & { cells: CellView[] }) {
  return (
    <div class="push-notebook" style={{ "--cells": Math.sqrt(cells.length) }}>
      {cells.map(({ cell, tile }) => {
        const noted = notes.find((note) => note.cell === cell)?.tile;
        const face = tile ?? noted ?? null;
        return (
          <span key={cell} role="img" aria-label={cellName(cell, face)} class={noted && "noted"}>
            {face ? <TileFace {...readTile(face)} /> : <TileBack />}
          </span>
        );
      })}
    </div>
  );
}
