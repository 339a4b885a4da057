import type { ComponentChildren } from "preact";
import { Candle } from "../../art/candle";
import { DieFace, Pips } from "../../art/die";
import { Ghost } from "../../art/ghost";
import { Hand } from "../../art/hand";
import { ICON_NAMES, Icon } from "../../art/icons";
import { ColourMark } from "../../art/marks";
import { Confetto, Crown } from "../../art/party";
import { BOTS, PEOPLE, Portrait, SeatBadge } from "../../art/portraits";
import { Backdrop, Drape, Shelf, Trinket } from "../../art/scenery";
import { times } from "../../art/shapes";
import { Emblem } from "../../art/symbols";
import type { GallerySection } from "../../table/gallery-items";
import { GAMES } from "../games";

const COLOURS = ["red", "yellow", "green", "blue", "black", "purple"] as const;
const SYMBOLS = ["moon", "star", "bat", "key", "web"] as const;
const MOODS = ["happy", "cheer", "oops", "hiding", "thinking", "sleepy"] as const;
const TRINKETS = ["candlestick", "books", "pumpkin", "potion"] as const;
const SCREENS = [
  [360, 640],
  [640, 360],
  [820, 1180],
  [1440, 900],
];

/** Every variant of a drawing, at each of the widths. */
function each<Variant extends string | number>(
  variants: readonly Variant[],
  draw: (variant: Variant) => ComponentChildren,
  widths = [160],
) {
  return widths.flatMap((width) =>
    variants.map((variant) => ({ label: `${variant} ${width}`, node: draw(variant), width })),
  );
}

export const sections: GallerySection[] = [
  {
    title: "Covers",
    items: GAMES.flatMap(({ name: label, Cover }) => [
      { label, node: <Cover />, width: 800, height: 600 },
      { label: `${label}, small`, node: <Cover />, width: 300, height: 225 },
    ]),
  },
  { title: "Cast: ghost", items: each(MOODS, (mood) => <Ghost mood={mood} />, [220]) },
  {
    title: "Cast: portraits",
    items: each([...PEOPLE, ...BOTS], (who) => <Portrait who={who} />, [190, 40]),
  },
  {
    title: "Pieces",
    items: [
      ...each(
        SYMBOLS,
        (symbol) => (
          <DieFace>
            <Emblem symbol={symbol} x={12} y={12} size={76} />
          </DieFace>
        ),
        [160, 32],
      ),
      ...each(COLOURS, (colour) => <Candle colour={colour} />),
      ...each(COLOURS, (colour) => <ColourMark colour={colour} />, [56]),
      ...each(times(4), (seat) => <SeatBadge seat={seat} />, [64, 24]),
      ...each(
        [1, 2, 3],
        (count) => (
          <DieFace>
            <Pips count={count} />
          </DieFace>
        ),
        [80],
      ),
      { label: "hand", node: <Hand /> },
      { label: "crown", node: <Crown /> },
      ...each(times(7), (index) => <Confetto index={index} />, [28]),
    ],
  },
  { title: "Pieces: icons", items: each(ICON_NAMES, (name) => <Icon name={name} />, [48]) },
  {
    title: "Pieces: furnishings",
    items: [
      ...each(TRINKETS, (kind) => <Trinket kind={kind} />),
      { label: "shelf", node: <Shelf />, width: 480, height: 48 },
      { label: "drape", node: <Drape />, width: 180, height: 320 },
    ],
  },
  {
    title: "Backdrop",
    items: SCREENS.map(([width, height]) => ({
      label: `${width} by ${height}`,
      node: <Backdrop />,
      width,
      height,
    })),
  },
];
