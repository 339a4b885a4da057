import type { Build, Event, View } from "./wire";

export type GearColour = Build["colour"];
export type Face = NonNullable<View["die"]>;

export const COLOURS: GearColour[] = ["red", "yellow", "green", "blue"];
export const FACES: Face[] = [...COLOURS, "arrow", "bat"];

/** The part of a board's file that is drawn. */
export interface BoardFile {
  lattice: "square" | "triangle";
  posts: string;
}

/** What the board draws during a beat. */
export type Step =
  | { is: "clear" | "card" | "drop" | "tumble" | "rolled" | "bat" | "build" | "crank" | "verdict" }
  | { is: "hop"; seat: number; space: number };

export interface PhantomRallye {
  options: { track: number; board: BoardFile };
  view: View;
  event: Event;
  step: Step;
}
