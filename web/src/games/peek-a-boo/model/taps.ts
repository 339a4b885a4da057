/** Which taps make which move. A control is known by its name, and a space by its number. */

import type { PeekABoo } from "./types";

type Figures = Pick<PeekABoo["view"], "figures">;

/** The names of the controls that make a move, in order. */
export function tapsOf(move: string, { figures }: Figures): string[] {
  const [kind = "", ...rest] = move.split(" ").filter((word) => word !== "to");
  const [origin = "", target] = rest;
  if (kind === "check") return [origin, "disc"];
  if (kind === "take") return [kind, "yes"];
  if (kind === "unmask" || kind === "name") return [...rest, "yes"];
  // A tap on a figure picks or unpicks it, so landing on one has to be asked for first.
  if (target && figures.includes(Number(target))) return [origin, "land-on", target];
  return rest.length > 0 ? rest : [kind];
}

/** What can be tapped, given the legal moves and the taps that have been made so far. */
export class Taps {
  private readonly moves: { move: string; taps: string[] }[];

  constructor(
    legal: readonly string[],
    view: Figures,
    readonly made: readonly string[],
    private readonly onHalf: (made: string[] | null) => void,
    private readonly onMove: (move: string) => void,
  ) {
    this.moves = legal.map((move) => ({ move, taps: tapsOf(move, view) }));
  }

  /** What a tap on that control does next, if it leads to a legal move. */
  on(name: string | number): (() => void) | false {
    return this.after([...this.made, String(name)]);
  }

  /** What a tap on that control does when it starts another move instead, or takes this one back. */
  instead(name: string | number): (() => void) | false {
    return this.made[0] === String(name) ? this.cancel : this.after([String(name)]);
  }

  readonly cancel = () => this.onHalf(null);

  private after(made: string[]): (() => void) | false {
    const fitting = this.moves.find(({ taps }) => made.every((tap, index) => tap === taps[index]));
    if (!fitting) return false;
    const complete = fitting.taps.length === made.length;
    return () => (complete ? this.onMove(fitting.move) : this.onHalf(made));
  }
}
