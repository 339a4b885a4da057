import { BOXES } from "../games";
import type { Box, GameModule } from "./game";

export interface OpenBox {
  box: Box;
  game: GameModule;
}

/** The server may have a game that the client has no folder for. */
export class NoBox extends Error {}

export function boxOf(name: string | undefined): Box | undefined {
  return BOXES.find((box) => box.name === name);
}

/** Load a game's boards, art and staging. */
export async function openBox(name: string): Promise<OpenBox> {
  const box = boxOf(name);
  if (!box) throw new NoBox(name);
  return { box, game: (await box.load()).default };
}
