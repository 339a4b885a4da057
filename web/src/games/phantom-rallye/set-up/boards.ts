/** The boards that set-up offers: ours by their names, and an owner's as its whole table. */

import { backend } from "../../../backend";
import { count, type Decoder, fields, listOf, oneOf, text } from "../../../device/decoders";
import { readStored, writeStored } from "../../../device/storage";
import { GAME } from "../model/name";
import type { BoardFile } from "../model/types";

export const SHIPPED = ["classic", "cobweb"] as const;
export type Shipped = (typeof SHIPPED)[number];

export interface WholeBoard extends BoardFile {
  name?: string;
  gears_per_colour: number;
  cards: { crank: string; ghosts: string[] }[];
}

export const decodeBoard: Decoder<WholeBoard> = fields(
  {
    lattice: oneOf("square", "triangle"),
    gears_per_colour: count,
    posts: text,
    cards: listOf(fields({ crank: text, ghosts: listOf(text) })),
  },
  { name: text },
);

const OPTION = { game: GAME, option: "board" };
const OWN = "rallye.own-board";

export const shippedBoards = () =>
  backend.call("shipped_files", OPTION) as Promise<Record<string, WholeBoard>>;

export const addressOfFile = (name: Shipped) =>
  backend.download("shipped_file", { ...OPTION, name });

export const lastOwnBoard = () => readStored(OWN, decodeBoard);

/** Have the service read a board file and prove its cards. */
export async function loadOwnBoard(file: File): Promise<WholeBoard> {
  const board = (await backend.call("check_file", { ...OPTION, content: file })) as WholeBoard;
  writeStored(OWN, board);
  return board;
}
