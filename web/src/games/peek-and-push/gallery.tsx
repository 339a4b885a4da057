import type { GallerySection } from "../../table/gallery-items";
import { beatOf, still } from "../../table/gallery-items";
import type { EventOf, ViewOf } from "../../table/game";
import game from ".";
import { PatternPicture, RULE_PICTURES } from "./art/pictures";
import { Arrow, TileBack, TileFace } from "./art/pieces";
import { Grid } from "./model/geometry";
import { PATTERNS, readTile } from "./model/labels";
import type { PeekAndPush } from "./model/types";

const options = { size: 3, declare: "pattern" } as const;
const grid = new Grid(options.size);
const CELLS = grid.rows.flatMap((row) => grid.cellsOf(row));
const TILES = "moon1 moon2 moon3 star2 bat1 star1 bat3 star3 bat2".split(" ");
const TOP_ROW = CELLS.slice(0, 3);

function viewWith(faceUp: string[], over = false): ViewOf<PeekAndPush> {
  return {
    phase: over ? "over" : "action",
    cells: CELLS.map((cell, index) => ({
      cell,
      face_up: faceUp.includes(cell),
      tile: ((over || faceUp.includes(cell)) && TILES[index]) || null,
    })),
    actions_left: over ? 0 : 1,
    declared: over ? TOP_ROW : [],
    actor: over ? null : 0,
    scores: [Number(over), 0],
    winners: over ? [0] : null,
    ending: over ? "right-declaration" : null,
  };
}

const before = viewWith(["b2"]);
const during = (event: EventOf<PeekAndPush>, index = 0) =>
  beatOf(game, options, { event, before, after: viewWith(["b2", "a1"]) }, index);

const common = { actor: 0, move: "", line: "row 1", cells: TOP_ROW, actions_left: 1 };
const peek = { ...common, kind: "peek", cell: "a1" } as const;
const push = { ...common, kind: "push", direction: "right", tile: "moon1", face_up: true } as const;
const declare = {
  ...common,
  kind: "declare",
  pattern: null,
  tiles: TILES.slice(0, 3),
  right: true,
} as const;
const legal = [
  ...CELLS.filter((cell) => cell !== "b2").map((cell) => `peek ${cell}`),
  ...grid.pushes.map(({ line, direction }) => `push ${line.name} ${direction}`),
  ...grid.lines.flatMap(({ name }) => PATTERNS.map((pattern) => `declare ${name} ${pattern}`)),
];

export const sections: GallerySection[] = [
  {
    title: "Peek & Push: pieces",
    items: [
      { label: "back", node: <TileBack /> },
      ...["moon1", "star2", "bat3", "key4", "web5"].map((tile) => ({
        label: tile,
        node: <TileFace {...readTile(tile)} />,
      })),
      { label: "arrow", node: <Arrow /> },
      ...PATTERNS.map((label) => ({ label, node: <PatternPicture pattern={label} /> })),
      ...Object.entries(RULE_PICTURES).map(([label, Picture]) => ({ label, node: <Picture /> })),
    ],
  },
  {
    title: "Peek & Push: phases",
    items: [
      still("a turn, in which declaring can be tried", game, { options, view: before, legal }),
      still("peeking", game, during({ ...peek, secret: { tile: "moon1" } })),
      still("another's peek", game, during(peek)),
      still("sliding", game, during(push)),
      still("flying", game, during(push, 1)),
      still("turning over", game, during(declare, 2)),
      still("over", game, { options, view: viewWith([...TOP_ROW, "b2"], true) }),
    ],
  },
];
