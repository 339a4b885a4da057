/** What a puzzle asks for, and what it gives. */

import { useRef } from "preact/hooks";
import { Art } from "../../../art/art";
import { Confetto } from "../../../art/party";
import { Flat, Line, oval, times } from "../../../art/shapes";
import { t } from "../../../device/language";
import { Gear } from "../art/pieces";
import type { Post } from "../model/grid";
import { Star, Stars } from "./pictures";
import { MOST_STARS, progressOf } from "./progress";
import type { PuzzleInfo } from "./wire";
import "../../../table/layout/result.css";
import "./goal.css";

const SOCKET = (
  <Art>
    <Flat d={oval(50, 50, 40)} tone="night-deep" />
    <Line d={oval(50, 50, 40)} tone="brass" width={6} />
    <Flat d={oval(50, 50, 9)} tone="stone" />
  </Art>
);

interface GoalProps {
  info: PuzzleInfo;
  built: Post[];
  /** While the crank turns, the stars do not give away how it will end. */
  settled: boolean;
}

/** A socket for each of the fewest gears. Any gear too many lies outside the tray. */
export function Goal({ info: { id, fewest }, built, settled }: GoalProps) {
  const earned = useRef(progressOf(id).stars);
  if (settled) earned.current = progressOf(id).stars;
  const piece = (post: Post | undefined, index: number) => (
    <span key={post?.name ?? index}>{post ? <Gear colour={post.colour} /> : SOCKET}</span>
  );
  return (
    <div
      class="puzzle-goal"
      role="img"
      aria-label={t("puzzles.goal", { fewest, built: built.length, stars: earned.current })}
      style={{ "--pieces": Math.max(fewest, built.length) }}
    >
      <span class="puzzle-earned">
        <Stars earned={earned.current} />
      </span>
      <div class="puzzle-tray">{times(fewest).map((index) => piece(built[index], index))}</div>
      {built.slice(fewest).map(piece)}
    </div>
  );
}

const SCRAPS = 28;

/** The stars spring up over the page. The second brings a burst of confetti. */
export function Reward({ stars }: { stars: number }) {
  return (
    <div class="celebration" aria-hidden="true" data-result>
      <div class="celebration-winners">
        {times(stars).map((star) => (
          <span key={star} class="puzzle-prize" style={{ "--star": star }}>
            <Star />
          </span>
        ))}
      </div>
      {times(stars === MOST_STARS ? SCRAPS : 0).map((index) => (
        <span
          key={index}
          class="puzzle-scrap"
          style={{ "--way": `${index / SCRAPS}turn`, "--far": `${34 + ((index * 17) % 32)}vmin` }}
        >
          <Confetto index={index} />
        </span>
      ))}
    </div>
  );
}
