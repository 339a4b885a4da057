/** Small pictures for the die, the prompts, the set-up and the rules sheet. */

import type { ComponentChildren } from "preact";
import { Art, type Place } from "../../../art/art";
import { DieFace } from "../../../art/die";
import { Ghost, type Mood } from "../../../art/ghost";
import { Hand } from "../../../art/hand";
import { memo } from "../../../art/memo";
import { Numeral } from "../../../art/numeral";
import { Portrait } from "../../../art/portraits";
import { At, box, Flat, Line, oval, Rod, Solid, times } from "../../../art/shapes";
import { Emblem } from "../../../art/symbols";
import { COLOURS, FACES, type Face, type GearColour } from "../model/types";
import { Car, Crank, Gear, GoalFlag, Peg, TurningArrow, WayArrow } from "./pieces";

function Sign({ face }: { face: Face }) {
  if (face === "arrow") return <TurningArrow />;
  if (face === "bat") return <Emblem symbol="bat" x={10} y={9} size={80} />;
  return <Gear colour={face} x={11} y={9} size={78} />;
}

export const DIE_FACES = FACES.map((face) => <Sign key={face} face={face} />);

export const FacePicture = ({ face, ...place }: Place & { face: Face }) => (
  <DieFace {...place}>
    <Sign face={face} />
  </DieFace>
);

export const CrankPicture = memo(() => (
  <Art>
    <Crank x={-4} y={-3} size={108} />
  </Art>
));

/** The three sides that show when the die stands on a corner. */
const CORNER_UP: [Face, string][] = [
  ["red", "matrix(.44 .25 0 .5 6 25)"],
  ["yellow", "matrix(.44 -.25 0 .5 50 50)"],
  ["arrow", "matrix(.44 -.25 .44 .25 6 25)"],
];

const WaitingDie = (place: Place) => (
  <Art {...place}>
    <Flat d="M50 3L91 27V73L50 97L9 73V27Z" />
    {CORNER_UP.map(([face, transform]) => (
      <g key={face} transform={transform}>
        <FacePicture face={face} size={100} />
      </g>
    ))}
  </Art>
);

export const RollPicture = () => (
  <Art>
    <WaitingDie x={-2} y={2} size={82} />
    <Hand x={42} y={42} size={60} />
  </Art>
);

export const RollOrCrankPicture = () => (
  <Art>
    <WaitingDie x={-6} y={-2} size={64} />
    <Crank x={40} y={40} size={60} />
  </Art>
);

export const PlacePicture = ({ colour }: { colour: GearColour }) => (
  <Art>
    <Gear colour={colour} x={-4} y={-4} size={64} />
    <At x={74} y={76} scale={0.85}>
      <Peg colour={colour} />
    </At>
    <Rod d="M66 16q20 4 16 28m-9-8l9 9l10-8" tone="cream" width={4} line={2.5} />
  </Art>
);

export const LiftPicture = ({ colour }: { colour: GearColour }) => (
  <Art>
    <Gear colour={colour} x={0} y={0} size={78} />
    <Hand x={40} y={42} size={60} />
  </Art>
);

export const AnyColourPicture = () => (
  <Art>
    {COLOURS.map((colour, index) => (
      <Gear key={colour} colour={colour} x={(index % 2) * 46} y={(index >> 1) * 46} size={55} />
    ))}
  </Art>
);

export const JamPicture = () => (
  <Art>
    <Gear colour="red" x={0} y={42} size={54} />
    <Gear colour="blue" x={45} y={42} size={54} />
    <Gear colour="yellow" x={22.5} y={3} size={54} />
  </Art>
);

export const TrackPicture = ({ spaces }: { spaces: number }) => (
  <Art>
    <Line d={box(10, 10, 80, 80, 16)} tone="velvet" width={16} />
    <Line d={box(10, 10, 80, 80, 16)} tone="brass-light" width={3} />
    <Solid d={oval(50, 50, 29)} tone="parchment" shade="slab" />
    <Numeral value={spaces} x={50} y={50} height={27} />
  </Art>
);

export const ArrowPicture = ({ spaces }: { spaces: number }) => (
  <Art>
    <FacePicture face="arrow" size={70} />
    <Solid d={oval(72, 72, 26)} tone="gold" line={3} />
    <Numeral value={spaces} x={72} y={72} height={28} />
  </Art>
);

const TableState = ({ children }: { children: ComponentChildren }) => (
  <Art viewBox="0 0 160 120">{children}</Art>
);

/** Three wheels in a row, from the crank to a ghost, with the middle one in place or missing. */
function Chain({ y, whole }: { y: number; whole?: boolean }) {
  const mood: Mood = whole ? "cheer" : "sleepy";
  return (
    <At x={8} y={y}>
      <Gear colour="purple" x={90} size={54} />
      {whole ? (
        <Gear colour="red" x={45} size={54}>
          <At flip>
            <WayArrow />
          </At>
        </Gear>
      ) : (
        <At x={72} y={27} scale={0.45}>
          <Peg colour="red" />
        </At>
      )}
      <Crank size={54} />
      <Ghost mood={mood} x={95} y={-5} size={44} />
    </At>
  );
}

/** A stretch of track with a car, and a numbered space for each step that it may go. */
function Drive({ spaces }: { spaces: number }) {
  return (
    <>
      <Flat d={box(2, 92, 156, 18, 9)} tone="velvet" />
      {times(spaces).map((index) => (
        <At key={index} x={62 + index * 27} y={101}>
          <Solid d={oval(0, 0, 12)} tone="parchment" shade="slab" />
          <Numeral value={index + 1} x={0} y={0} height={13} />
        </At>
      ))}
      <Car seat={0} who="cat" x={2} y={70} size={44} />
    </>
  );
}

const Dancers = ({ awake }: { awake: number }) => (
  <>
    {times(3).map((ghost) => (
      <Ghost
        key={ghost}
        mood={ghost < awake ? "cheer" : "sleepy"}
        x={55 + ghost * 33}
        y={14}
        size={40}
      />
    ))}
  </>
);

export const RULE_PICTURES = {
  chain: () => (
    <TableState>
      <Chain y={5} />
      <Chain y={64} whole />
    </TableState>
  ),
  build: () => (
    <TableState>
      <FacePicture face="green" x={4} y={30} size={60} />
      <Art x={72} y={16} size={84}>
        <PlacePicture colour="green" />
      </Art>
    </TableState>
  ),
  arrow: () => (
    <TableState>
      <FacePicture face="arrow" x={3} y={10} size={48} />
      <Dancers awake={2} />
      <Drive spaces={2} />
    </TableState>
  ),
  bat: () => (
    <TableState>
      <FacePicture face="bat" x={53} y={4} size={54} />
      <Portrait who="cat" x={4} y={62} size={52} />
      <Line d="M64 88h30m-10-10l11 10l-11 10" tone="cream" width={5} />
      <Portrait who="owl" x={104} y={62} size={52} />
    </TableState>
  ),
  crank: () => (
    <TableState>
      <Crank x={0} y={8} size={54} />
      <Dancers awake={3} />
      <Drive spaces={4} />
    </TableState>
  ),
  goal: () => (
    <TableState>
      <Flat d={box(2, 92, 156, 18, 9)} tone="velvet" />
      <GoalFlag x={84} y={22} size={80} />
      <Car seat={0} who="cat" x={12} y={30} size={76} />
    </TableState>
  ),
};
