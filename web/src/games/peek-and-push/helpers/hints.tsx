import type { ComponentChildren } from "preact";
import { Art } from "../../../art/art";
import { Ghost } from "../../../art/ghost";
import { Icon } from "../../../art/icons";
import { Crown } from "../../../art/party";
import { t } from "../../../device/language";
import type { Hints } from "../../../table/game";
import { DeclarePicture } from "../art/pictures";
import { Arrow, TileBack, TileFace } from "../art/pieces";
import type { PeekAndPush } from "../model/types";
import type { Hint } from "../model/wire";

/** A line of stars with a gap, and the tile that slides into it or out of it. */
function GapPicture({ closing }: { closing?: boolean }) {
  return (
    <Art>
      <TileFace symbol="star" x={-4} y={62} size={38} />
      <TileFace symbol="star" x={66} y={62} size={38} />
      <g transform={`rotate(${closing ? 90 : -90} 50 60)`}>
        <Arrow x={30} y={40} size={40} />
      </g>
      <TileFace symbol="star" x={31} y={2} size={38} />
    </Art>
  );
}

const PICTURES: Record<Hint["reason"], ComponentChildren> = {
  look: (
    <Art>
      <TileBack x={16} y={34} size={68} />
      <Icon name="eye" x={28} y={-4} size={44} />
    </Art>
  ),
  wait: <Ghost mood="hiding" />,
  build: <GapPicture closing />,
  break: <GapPicture />,
  stir: (
    <Art>
      <Arrow x={-4} y={27} size={46} />
      <TileBack x={38} y={19} size={62} />
    </Art>
  ),
  sure: <DeclarePicture />,
  dare: (
    <Art>
      <Crown x={0} y={0} size={62} />
      <Icon name="dice" x={48} y={48} size={52} />
    </Art>
  ),
};

export const hints: Hints<PeekAndPush> = {
  taps(move) {
    const [kind, ...words] = move.split(" ");
    if (kind !== "declare") return [words.join(" ")];
    return [kind, words.slice(0, 2).join(" "), ...words.slice(2), "yes"];
  },
  explain: ({ reason }: Hint) => ({
    picture: PICTURES[reason],
    text: t(`push.hint-${reason}`),
  }),
};
