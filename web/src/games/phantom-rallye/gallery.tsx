import type { GallerySection } from "../../table/gallery-items";
import { beatOf, still } from "../../table/gallery-items";
import type { EventOf, ViewOf } from "../../table/game";
import game from ".";
import { FacePicture, RULE_PICTURES } from "./art/pictures";
import { Car, Crank, Gear, GoalFlag, Peg, WheelArt } from "./art/pieces";
import { PlanCard } from "./board/supplies";
import { Grid } from "./model/grid";
import { type BoardFile, COLOURS, FACES, type PhantomRallye } from "./model/types";
import type { Cranking } from "./model/wire";

type View = ViewOf<PhantomRallye>;

const posts = ".GRBY.\nRBYGRB\nGYBRGY\nBRGYBR\nYGRBYG\n.BYGR.";
const board: BoardFile = { lattice: "square", posts };
const options = { track: 8, board };
const triangles = { track: 20, board: { ...board, lattice: "triangle" } } as const;
const card = { number: 1, crank: "a4", ghosts: ["c2", "e3", "d4"] };

const view: View = {
  phase: "built",
  turn: 0,
  die: null,
  card,
  gears: ["c3", "b4", "c4", "e5"],
  spare: { red: 2, yellow: 2, green: 2, blue: 2 },
  actor: 0,
  scores: [1, 3, 3, 0],
  winners: null,
  ending: null,
};

const oneShort: Cranking = {
  seat: 0,
  waves: [["a4"], ["b4"], ["c4"], ["c3", "d4"], ["c2"]],
  jammed: false,
  ghosts: ["c2", "d4"],
  repaired: false,
  spaces: 2,
  space: 2,
};
const jam: Cranking = {
  ...oneShort,
  waves: [["a4"], ["b4"], ["c3", "c4"], ["c2", "d4"], ["e3", "e5"]],
  jammed: true,
  ghosts: [],
  spaces: 0,
};

const during = (event: EventOf<PhantomRallye>, index: number, after = view, setUp = options) =>
  beatOf(game, setUp, { event, before: view, after }, index);

const byChance = { actor: "chance", move: "", phase: "roll" } as const;
const rolled = { ...byChance, kind: "die", seat: 0, cranking: null } as const;
const arrow = { ...rolled, face: "arrow", cranking: oneShort } as const;
const newCard = { ...byChance, kind: "card", card } as const;
const cleared = { ...view, gears: [] };
const place = {
  ...byChance,
  kind: "place",
  actor: 0,
  colour: "red",
  origin: null,
  spare: 2,
} as const;
const building = (die: View["die"], legal: string[]) => ({
  options,
  view: { ...view, phase: "build", die } as const,
  legal,
});
const won: View = { ...view, phase: "over", actor: null, scores: [8, 3, 3, 0], winners: [0] };

export const sections: GallerySection[] = [
  {
    title: "Phantom Rallye: pieces",
    items: [
      ...COLOURS.flatMap((colour) => [
        { label: `${colour} gear`, node: <Gear colour={colour} /> },
        {
          label: `${colour} post`,
          node: (
            <WheelArt>
              <Peg colour={colour} />
            </WheelArt>
          ),
        },
      ]),
      { label: "crank", node: <Crank /> },
      { label: "goal", node: <GoalFlag /> },
      { label: "plan", node: <PlanCard grid={new Grid(board)} card={card} /> },
      ...(["cat", "owl", "fox", "easy"] as const).map((who, seat) => ({
        label: `car ${seat + 1}`,
        node: <Car seat={seat} who={who} />,
      })),
      ...FACES.map((face) => ({ label: `die: ${face}`, node: <FacePicture face={face} /> })),
      ...Object.entries(RULE_PICTURES).map(([label, Picture]) => ({ label, node: <Picture /> })),
    ],
  },
  {
    title: "Phantom Rallye: phases",
    items: [
      still("a new card", game, during(newCard, 1, cleared)),
      still("its wheels drop in", game, during(newCard, 2, cleared)),
      still("rolling", game, { options, view: { ...view, phase: "roll" }, legal: ["roll"] }),
      still("placing", game, building("red", ["place c1", "place d3", "place c5"])),
      still("moving, which can be tried", game, building("red", ["move b4 to d3"])),
      still("a kind bat", game, building("bat", ["place d3", "place d2", "place b3", "place e4"])),
      still(
        "a gear arrives",
        game,
        during({ ...place, target: "d3" }, 0, { ...view, gears: [...view.gears, "d3"] }),
      ),
      still("built", game, { options, view, legal: ["roll", "crank", "stop"] }),
      still("the bat", game, during({ ...rolled, face: "bat" }, 1)),
      still("cranking", game, during(arrow, 2)),
      still("one post short", game, during(arrow, 6)),
      still("hopping", game, during(arrow, 8)),
      still("triangles", game, { options: triangles, view, legal: ["roll", "crank"] }),
      still("a jam", game, during({ ...arrow, cranking: jam }, 2, view, triangles)),
      still("won", game, { options, view: { ...won, ending: "goal" } }),
    ],
  },
];
