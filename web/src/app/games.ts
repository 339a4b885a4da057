/** The one list of games, and the ways to find one. */

import { backend, Refused } from "../backend";
import type { GameInfo } from "../backend/wire";
import { box as peekABoo } from "../games/peek-a-boo/box";
import { box as peekAndPush } from "../games/peek-and-push/box";
import { box as phantomRallye } from "../games/phantom-rallye/box";
import type { GameBox, GameModule } from "../table/game";
import { PageError } from "../ui/errors";

/** In the order of the shelf. */
export const GAMES: GameBox[] = [peekABoo, phantomRallye, peekAndPush];

export interface LoadedGame {
  box: GameBox;
  game: GameModule;
}

export function findGame(name: string | undefined): GameBox | undefined {
  return GAMES.find((box) => box.name === name);
}

/** Load a game's board, art and staging. The service may have a game that is not in the list. */
export async function loadGame(name: string): Promise<LoadedGame> {
  const box = findGame(name);
  if (!box) throw new PageError("trouble.no-box");
  return { box, game: (await box.load()).default };
}

/** The options, seats, bots and helpers that the service offers for a game. */
export async function gameInfo(name: string): Promise<GameInfo> {
  const info = (await backend.call("games", {})).games.find((game) => game.name === name);
  if (!info) throw new Refused(404, "not-found");
  return info;
}
