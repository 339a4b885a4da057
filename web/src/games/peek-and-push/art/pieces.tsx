import { Art, type Place } from "../../../art/art";
import { memo } from "../../../art/memo";
import { Numeral } from "../../../art/numeral";
import {
  At,
  box,
  Cheek,
  Eye,
  Flame,
  Flat,
  Glow,
  Line,
  oval,
  Shine,
  Solid,
  Sparkle,
  times,
  Wash,
} from "../../../art/shapes";
import { Emblem, type SymbolName } from "../../../art/symbols";
import { RIM } from "../model/geometry";

/** The block under a face: its shadow on the table, and the thick edge towards the player. */
function Block({ top, edge }: { top: string; edge: string }) {
  return (
    <>
      <Flat d={box(7, 14, 90, 85, 16)} tone="night-deep" opacity={0.4} />
      <Solid d={box(5, 10, 90, 85, 15)} tone={edge} shade="barrel" line={2.2} />
      <Solid d={box(5, 3, 90, 82, 15)} tone={top} shade="slab" line={2.2} />
      <Shine d="M11 22q0-12 12-13" width={2.6} />
    </>
  );
}

export const TileBack = memo((place: Place) => {
  return (
    <Art {...place}>
      <Block top="teal" edge="green-deep" />
      <Line d={box(14, 12, 72, 64, 9)} tone="brass-light" width={1.8} opacity={0.75} />
      <Flat d={oval(50, 44, 26, 24)} tone="night-deep" opacity={0.22} />
      <Flat
        d="M35 44c0-22 30-22 30 0q0 8 3 15q-4 3-8-1q-5 6-10 0q-5 6-10 0q-4 4-8 1q3-7 3-15Z"
        tone="green-light"
        opacity={0.6}
      />
      <Flat d={oval(44.5, 41, 2.4, 3.2) + oval(55.5, 41, 2.4, 3.2)} tone="green-deep" />
      {times(4).map((corner) => (
        <Sparkle
          key={corner}
          x={corner % 2 ? 77 : 23}
          y={corner < 2 ? 21 : 67}
          r={4}
          tone="brass-light"
        />
      ))}
    </Art>
  );
});

interface Face {
  symbol?: SymbolName;
  number?: number;
}

/** With only a symbol or only a number, it stands for any tile that has it. */
export const TileFace = memo(({ symbol, number, ...place }: Place & Face) => {
  const alone = !symbol || !number;
  return (
    <Art {...place}>
      <Block top="cream" edge="parchment-deep" />
      {symbol &&
        (alone ? (
          <Emblem symbol={symbol} x={14} y={8} size={72} />
        ) : (
          <Emblem symbol={symbol} x={8} y={6} size={60} />
        ))}
      {number && (
        <Numeral
          value={number}
          {...(alone ? { x: 50, y: 44, height: 50 } : { x: 77, y: 61, height: 27 })}
        />
      )}
      {!alone && (
        <Flat
          d={times(number)
            .map((pip) => oval(18 + pip * 10, 74, 3.8))
            .join("")}
          tone="velvet"
        />
      )}
    </Art>
  );
});

const GRAIN =
  "M3 7q20-2 40 0t52-1M5 17q14 2 30 0M60 19q18-2 36 1M2 33q6-1 10 0M88 36q6 1 10-1M3 45q5 1 9 0M89 58q5-1 9 0M2 68q5-1 10 1M88 82q5 1 10 0M4 91q26 3 50 0t42 2M18 96q16-1 30 0";

/** The wooden table, with the felt-lined tray in which the tiles slide. */
export const Tabletop = memo(({ size }: { size: number }) => {
  const [edge, inside] = [RIM - 0.9, 100 - 2 * RIM + 1.8];
  const pitch = (100 - 2 * RIM) / size;
  return (
    <Art>
      <Flat d={box(0.6, 2, 99.2, 98.6, 6)} tone="night-deep" opacity={0.5} />
      <Solid d={box(0.3, 1.4, 99.4, 98.3, 5.5)} tone="wood-deep" shade="barrel" line={0.5} />
      <Solid d={box(0.3, 0.3, 99.4, 97.8, 5.5)} tone="wood" shade="slab" line={0.5} />
      <Line d="M.5 25h99M.5 50h99M.5 75h99" tone="wood-deep" width={0.5} opacity={0.7} />
      <Line
        d="M.8 25.6h98.4M.8 50.6h98.4M.8 75.6h98.4"
        tone="wood-light"
        width={0.3}
        opacity={0.6}
      />
      <Line d={GRAIN} tone="wood-deep" width={0.3} opacity={0.45} />
      <Line d="M2 9q0-7 7-7h60" tone="wood-light" width={0.7} opacity={0.7} />
      <Solid
        d={box(edge - 0.9, edge - 0.9, inside + 1.8, inside + 1.8, 4.4)}
        tone="brass"
        shade="slab"
        line={0.4}
      />
      <Solid d={box(edge, edge, inside, inside, 3.6)} tone="velvet-deep" shade="dawn" line={0.4} />
      <Flat
        d={times(size * size)
          .map((cell) => {
            const along = (index: number) => RIM + (index + 0.1) * pitch;
            return box(
              along(cell % size),
              along(Math.floor(cell / size)),
              pitch * 0.8,
              pitch * 0.8,
              2.5,
            );
          })
          .join("")}
        tone="velvet"
        opacity={0.35}
      />
      <TableCandle />
      <PeepingGhost />
    </Art>
  );
});

function TableCandle() {
  return (
    <At x={92.6} y={9.5} scale={0.15}>
      <Glow x={0} y={-10} r={48} />
      <Solid d={oval(0, 10, 30, 12)} tone="brass" line={2.6} />
      <Solid d="M-11 8v-26q11-5 22 0v26q-11 6-22 0Z" tone="parchment" shade="barrel" line={2.6} />
      <Flame x={0} y={-22} scale={1.2} />
    </At>
  );
}

/** It lives in a knot-hole of the table, and watches the game. */
function PeepingGhost() {
  return (
    <At x={92.6} y={93.5} scale={0.15}>
      <Solid d={oval(0, 6, 32, 13)} tone="night-deep" shade="slab" line={2.6} />
      <Solid d="M-22 14c-4-62 48-62 44 0q-22 9-44 0Z" tone="sheet" shade="cloth" line={2.6} />
      <Eye x={-11} y={-10} r={4} />
      <Eye x={5} y={-11} r={4} />
      <Cheek x={-15} y={-1} />
      <Cheek x={12} y={-2} />
      <Line d="M-6-1q3 3 6 0" width={2} />
    </At>
  );
}

/** A brass arrow that points right. */
export const Arrow = memo((place: Place) => {
  const arrow = "M22 38h24v-14q1-6 6-2l29 24q4 4 0 8l-29 24q-5 4-6-2v-14h-24q-4 0-4-4v-16q0-4 4-4Z";
  return (
    <Art {...place}>
      <Wash d={oval(50, 50, 46)} shade="shadow" />
      <Solid d={arrow} tone="gold" shade="slab" line={3.5} />
      <Shine d="M25 44h26v-13" width={3} />
    </Art>
  );
});
