import type { ComponentChildren } from "preact";
import { Art } from "../../../art/art";
import { Ghost, type Mood } from "../../../art/ghost";
import { t } from "../../../device/language";
import type { Hints } from "../../../table/game";
import { JamPicture, LiftPicture, RollPicture } from "../art/pictures";
import { Crank, Gear } from "../art/pieces";
import { Grid } from "../model/grid";
import type { GearColour, PhantomRallye } from "../model/types";
import type { Hint } from "../model/wire";

const ThreeGhosts = () => (
  <>
    {[-8, 56, 24].map((x) => (
      <Ghost key={x} mood="cheer" x={x} y={x === 24 ? -4 : 6} size={52} />
    ))}
  </>
);

function pictures(colour: GearColour): Record<Hint["reason"], ComponentChildren> {
  const beside = (mood: Mood, size: number) => (
    <Art>
      <Gear colour={colour} x={-4} y={104 - size} size={size} />
      <Ghost mood={mood} x={104 - size} y={-4} size={size} />
    </Art>
  );
  return {
    roll: <RollPicture />,
    "roll-on": <RollPicture />,
    stuck: <JamPicture />,
    loosen: <LiftPicture colour={colour} />,
    unjam: <LiftPicture colour={colour} />,
    closer: beside("sleepy", 60),
    join: beside("cheer", 72),
    spare: <Gear colour={colour} />,
    repair: (
      <Art>
        <ThreeGhosts />
        <Gear colour={colour} x={22} y={46} size={56} />
      </Art>
    ),
    crank: (
      <Art>
        <ThreeGhosts />
        <Crank x={22} y={46} size={56} />
      </Art>
    ),
  };
}

export const hints: Hints<PhantomRallye> = {
  taps(move) {
    const [, ...posts] = move.split(" ").filter((word) => word !== "to");
    return posts.length > 0 ? posts : [move];
  },
  explain({ move, reason }: Hint, { options }) {
    const [post] = new Grid(options.board).named(move.split(" "));
    return {
      picture: pictures(post?.colour ?? "yellow")[reason],
      text: t(`rallye.hint-${reason}`),
    };
  },
};
