/** The boards that set-up offers: ours by their names, and an owner's as its whole table. */

import * as api from "../../shell/api";
import { count, fields, listOf, oneOf, type Reader, text } from "../../shell/readers";
import { recall, remember } from "../../shell/storage";
import type { BoardFile } from "./shapes";

export const SHIPPED = ["classic", "cobweb"] as const;
export type Shipped = (typeof SHIPPED)[number];

export interface WholeBoard extends BoardFile {
  name?: string;
  gears_per_colour: number;
  cards: { crank: string; ghosts: string[] }[];
}

export const readBoard: Reader<WholeBoard> = fields(
  {
    lattice: oneOf("square", "triangle"),
    gears_per_colour: count,
    posts: text,
    cards: listOf(fields({ crank: text, ghosts: listOf(text) })),
  },
  { name: text },
);

const FILES = api.optionFiles<WholeBoard>("phantom-rallye", "board");
const OWN = "rallye.own-board";

export const { shipped: shippedBoards, address: addressOfFile } = FILES;

export const lastOwnBoard = () => recall(OWN, readBoard);

/** Have the server read a board file and prove its cards. */
export async function loadOwnBoard(file: File): Promise<WholeBoard> {
  const board = await FILES.check(file);
  remember(OWN, board);
  return board;
}
