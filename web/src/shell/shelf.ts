import { BOXES } from "../games";
import { Refused } from "./api";
import type { Box, GameModule } from "./game";

export interface OpenBox {
  box: Box;
  game: GameModule;
}

export function boxOf(name: string): Box | undefined {
  return BOXES.find((box) => box.name === name);
}

/** Load a game's boards, art and staging. */
export async function openBox(name: string): Promise<OpenBox> {
  const box = boxOf(name);
  if (!box) throw new Refused(404, "not-found");
  return { box, game: (await box.load()).default };
}
