/** How each tile lies, or moves, at one moment. */

import type { BoardState } from "../../../table/game";
import type { Direction } from "../model/geometry";
import type { PeekAndPush } from "../model/types";

export interface Pose {
  cell: string;
  /** Null keeps the face out of the page altogether. */
  face: string | null;
  /** It lies face down, but the game is over and its face is shown all the same. */
  unveiled: boolean;
  /** The class names of its movement, which tiles.css defines. */
  motion?: string;
  direction?: Direction;
  trace?: "from" | "to";
}

export function poses({ view, playing }: BoardState<PeekAndPush>): Pose[] {
  const lying = (cells: typeof view.cells): Pose[] =>
    cells.map(({ cell, tile, face_up }) => ({
      cell,
      face: tile,
      unveiled: tile !== null && !face_up,
    }));
  // The last move's view shows every secret, which must wait until that move has been played out.
  const inReview = lying(view.cells).some(({ unveiled }) => unveiled);
  const hidden = (cells: typeof view.cells) =>
    lying(cells.map((cell) => (cell.face_up || inReview ? cell : { ...cell, tile: null })));
  if (!playing) return lying(view.cells);

  const { step, event, after } = playing;
  const still = hidden(step.is === "deal" || step.is === "fly" ? after.cells : view.cells);
  const change = (pose: (pose: Pose, index: number) => Partial<Pose> | false) =>
    still.map((each, index) => ({ ...each, ...pose(each, index) }));

  if (step.is === "deal") return change((_, i) => i === still.length - 1 && { motion: "dealt" });
  if (event.kind === "peek") {
    const lifted = step.is === "peek" && { face: event.secret?.tile ?? null, unveiled: false };
    return change(({ cell }) => cell === event.cell && { ...lifted, motion: step.is, trace: "to" });
  }
  if (event.kind === "push") {
    const { cells, direction } = event;
    const [gap, edge] = [cells[0], cells.at(-1)];
    if (step.is === "slide") {
      return change(
        ({ cell }) =>
          cells.includes(cell) && {
            motion: cell === edge ? "slide tip" : "slide",
            direction,
            trace: cell === edge ? "from" : undefined,
          },
      );
    }
    const wasUp = view.cells.some(({ cell, face_up }) => cell === edge && face_up);
    const turn = event.face_up ? (wasUp ? "" : "turn-up") : "turn-down";
    return change(
      ({ cell }) =>
        cell === gap && {
          face: event.tile,
          unveiled: false,
          motion: `fly ${turn}`,
          direction,
          trace: "to",
        },
    );
  }
  if (event.kind === "declare") {
    const count = step.is === "turn-over" ? step.count : event.cells.length;
    return change(({ cell, face, unveiled }) => {
      const place = event.cells.indexOf(cell);
      if (place < 0 || place >= count) return false;
      const turning = place === count - 1 ? `hop ${face && !unveiled ? "" : "turn-up"}` : undefined;
      const motion = step.is === "verdict" ? (step.right ? "hop" : "shake") : turning;
      return { face: event.tiles[place] ?? null, unveiled: false, motion };
    });
  }
  return still;
}
