/** Where things are, in hundredths of the board. */

import { times } from "../../../art/shapes";
import type { Push } from "./wire";

export type Direction = Push["direction"];

/** The rim is as wide as a tile of the largest grid, which is what a finger needs on a phone. */
export const RIM = 100 / 7;

export const HEADINGS: Record<Direction, [x: number, y: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

const LETTERS = "abcde";

export interface Line {
  /** As the notation has it: "row 2", "diagonal up". */
  name: string;
  /** The place on the rim from which it starts, and the step to each next cell. */
  from: [column: number, row: number];
  step: [x: number, y: number];
}

export class Grid {
  readonly pitch: number;
  readonly rows: Line[];
  readonly columns: Line[];
  readonly lines: Line[];

  constructor(readonly size: number) {
    this.pitch = (100 - 2 * RIM) / size;
    this.rows = times(size).map((row) => ({
      name: `row ${row + 1}`,
      from: [-1, row],
      step: [1, 0],
    }));
    this.columns = times(size).map((column) => ({
      name: `column ${LETTERS[column]}`,
      from: [column, -1],
      step: [0, 1],
    }));
    this.lines = [
      ...this.rows,
      ...this.columns,
      { name: "diagonal down", from: [-1, -1], step: [1, 1] },
      { name: "diagonal up", from: [-1, size], step: [1, -1] },
    ];
  }

  /** Each push, and whether its arrow is at the far end of its line. */
  get pushes(): { line: Line; direction: Direction; far: boolean }[] {
    const bothWays = (lines: Line[], forwards: Direction, backwards: Direction) =>
      lines.flatMap((line) => [
        { line, direction: forwards, far: false },
        { line, direction: backwards, far: true },
      ]);
    return [...bothWays(this.rows, "right", "left"), ...bothWays(this.columns, "down", "up")];
  }

  cell(name: string) {
    const [column, row] = [LETTERS.indexOf(name.charAt(0)), Number(name.slice(1)) - 1];
    return { ...this.centre(column, row), size: this.pitch };
  }

  /** The place on the rim at the start of a line, or at its far end. */
  rim({ from: [column, row], step: [x, y] }: Line, far = false) {
    const steps = far ? this.size + 1 : 0;
    return { ...this.centre(column + x * steps, row + y * steps), size: RIM };
  }

  cellsOf({ from: [column, row], step: [x, y] }: Line): string[] {
    return times(this.size).map((i) => `${LETTERS[column + x * (i + 1)]}${row + y * (i + 1) + 1}`);
  }

  private centre(column: number, row: number) {
    const along = (index: number) =>
      Math.min(Math.max(RIM + (index + 0.5) * this.pitch, RIM / 2), 100 - RIM / 2);
    return { x: along(column), y: along(row) };
  }
}
