import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { GameModule } from "../game";
import type { Scene } from "./director";
import type { Hinting } from "./hinting";

/** What the page round a game adds to it. */
export interface Frontage {
  title: string;
  /** More buttons for the top bar. */
  tools?: ComponentChildren;
  /** What is offered beside the result. */
  afterwards?: ComponentChildren;
  /** Stays above the prompt, whatever is playing. */
  overview?: ComponentChildren;
  /** Stands in place of the prompt and the controls whenever nothing is playing. */
  instead?: ComponentChildren;
  /** Whether a hand points at what to tap. */
  pointing?: boolean;
}

export interface Theatre extends Frontage {
  scene: Scene;
  game: GameModule;
  hint: Hinting;
}

export const TheatreContext = createContext<Theatre | null>(null);

export function useTheatre(): Theatre {
  return useContext(TheatreContext) as Theatre;
}

/** The part of a move that has been chosen so far. A move or a hint drops it. */
export function useHalfMove<T>(): [T | null, (half: T | null) => void] {
  const { scene, hint } = useTheatre();
  const moment = `${scene.version} ${hint.given}`;
  const [state, setState] = useState<{ moment: string; half: T | null }>({ moment, half: null });
  const half = state.moment === moment && scene.legal.length > 0 ? state.half : null;
  return [half, (chosen) => setState({ moment, half: chosen })];
}
