import type { Build, Event, Plan, Preview, View } from "./wire";

export type GearColour = Build["colour"];
export type Face = NonNullable<View["die"]>;

export const COLOURS: GearColour[] = ["red", "yellow", "green", "blue"];
export const FACES: Face[] = [...COLOURS, "arrow", "bat"];

/** The part of a board's file that is drawn. */
export interface BoardFile {
  lattice: "square" | "triangle";
  posts: string;
}

/** What the crank does, and whether that is foreseen, going on or over. */
export interface CrankRun extends Preview {
  is: "foreseen" | "running" | "over";
}

/** What stands on the posts, and how it moves. */
export interface MachineState {
  card?: Plan | null;
  gears?: readonly string[];
  run?: CrankRun | null;
  /** The post whose gear is in the player's hand. */
  lifted?: string | null;
  /** The gear on its way to a post, and a selector for where it set off. */
  flying?: { post: string; from: string };
  /** All the wheels are coming or going. */
  transition?: "arriving" | "leaving";
  /** The ghosts cheer, whatever turns. */
  party?: boolean;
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
