import { expect, test, vi } from "vitest";
import { SPACES, wayRound } from "../model/geometry";
import { beats } from "./beats";

vi.mock("../../../device/language", () => ({ t: (key) => key }));

test.each(SPACES)(
  "a joker comes down on a figure on space %i from the space beside it",
  (target) => {
    for (const origin of SPACES.filter((space) => space !== target)) {
      const event = { kind: "joker", actor: 0, origin, target, blocked: true, found: null };
      const steps = beats({ event }, { players: [] }).map(({ step }) => step);
      expect(steps[0].from).toBe(origin);
      expect(steps.at(-1)).toMatchObject({ is: "hop", to: target });
      expect(wayRound(steps.at(-1).from, target)).toHaveLength(2);
    }
  },
);
