import { Art } from "../../../art/art";
import { Cobweb, Sconce, scatter, Window } from "../../../art/castle";
import { Trinket } from "../../../art/scenery";
import { At, box, Flat, Line, oval, Pair, times, Wash } from "../../../art/shapes";
import { RING } from "../model/geometry";
import { circle, Dais, Flagstones } from "./floor";
import { Candelabrum, Cat, Clock, Curtains } from "./furnishings";

const WHOLE = box(0, 0, 400, 400);

/** A point on the round wall, so many stones from its middle and so many courses down. */
function onWall(stones: number, courses: number): string {
  const angle = stones * 0.125;
  return `${(200 + 250 * Math.sin(angle)).toFixed(1)} ${(courses * 15 + 110 - 130 * Math.cos(angle)).toFixed(1)}`;
}

const STONES = times(13).flatMap((course) =>
  times(17).map((index) => {
    const corner = (along: number, down: number) =>
      onWall(index - 8.5 + (course % 2) / 2 + along, course - 3 + down);
    return `M${corner(0.07, 0.14)}L${corner(0.93, 0.14)}L${corner(0.93, 0.86)}L${corner(0.07, 0.86)}Z`;
  }),
);

const Wall = () => (
  <>
    <Flat d={box(0, 0, 400, 204)} tone="night-deep" />
    {["stone-deep", "night-soft"].map((tone, batch) => {
      const stones = STONES.filter((_, index) => Math.floor(scatter(index) * 1.6) === batch).join(
        "",
      );
      return (
        <g key={tone}>
          <At y={-1}>
            <Line d={stones} tone="stone" width={1.6} />
          </At>
          <Line d={stones} tone={tone} width={1.6} />
          <Flat d={stones} tone={tone} />
        </g>
      );
    })}
    <Line d={circle(RING, 50)} tone="night-deep" width={16} opacity={0.35} />
    <g transform="translate(32 13)skewY(-12)scale(.38)">
      <Window view="moon" />
      <Curtains />
    </g>
    <At x={400} scale={0.34} flip>
      <Cobweb />
    </At>
  </>
);

const JOINTS = times(10)
  .map((row) => {
    const y = 280 + row * 13;
    return `M0 ${y}h400M${12 + scatter(row) * 70} ${y}v13M${388 - scatter(row + 9) * 70} ${y}v13`;
  })
  .join("");

const Floorboards = () => (
  <>
    <Flat d={box(0, 204, 400, 196)} tone="wood-deep" />
    <Line d={JOINTS} tone="night-deep" width={1.3} />
    <Wash d={box(0, 204, 400, 260)} shade="dawn" />
  </>
);

/** A round tower room, seen from above and in front, by the light of its candles. */
export const Hall = () => (
  <Art viewBox="0 0 400 400" fit="slice">
    <Wall />
    <Floorboards />
    <Wash d={oval(200, 204, 285)} shade="vignette" opacity={0.55} />
    <Pair x={200}>
      <Wash d={oval(78, 14, 70)} shade="glow" opacity={0.65} />
      <Wash d={oval(28, 372, 62, 40)} shade="glow" opacity={0.6} />
    </Pair>
    <Flagstones />
    <Pair x={200}>
      <Wash d={oval(92, 50, 130)} shade="glow" opacity={0.3} />
      <Wash d={oval(30, 312, 120)} shade="glow" opacity={0.45} />
    </Pair>
    <Dais />
    <Pair x={200}>
      <At x={78} y={27} scale={0.44}>
        <Sconce />
      </At>
      <At x={21} y={384} scale={0.85}>
        <Candelabrum />
      </At>
    </Pair>
    <At x={369} y={84} scale={0.88}>
      <Clock />
    </At>
    <Trinket kind="pumpkin" x={29} y={359} size={38} />
    <Trinket kind="books" x={65} y={373} size={25} />
    <At x={341} y={392} scale={0.85}>
      <Cat />
    </At>
    <Line d={WHOLE} tone="night-deep" width={6} opacity={0.4} />
  </Art>
);
