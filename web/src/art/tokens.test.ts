import { readdirSync, readFileSync } from "node:fs";
import {
  convertLrgbToRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lrgb,
  wcagContrast,
} from "culori";
import { expect, test } from "vitest";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const colours = Object.fromEntries(
  [...read("tokens.css").matchAll(/--([\w-]+): (#\w{6}|currentcolor);/g)].map(([, name, hex]) => [
    name,
    hex,
  ]),
);

// Machado's matrices are meant for linear light, but culori applies them to whatever it is given.
const inLinearLight = (filter) => (hex) => convertLrgbToRgb(filter({ ...lrgb(hex), mode: "rgb" }));

const SIGHT = {
  "full colour vision": (hex) => hex,
  protanopia: inLinearLight(filterDeficiencyProt(1)),
  deuteranopia: inLinearLight(filterDeficiencyDeuter(1)),
  tritanopia: inLinearLight(filterDeficiencyTrit(1)),
};

const SETS = {
  candle: ["black", "red", "blue", "yellow"],
  gear: ["red", "yellow", "green", "blue", "purple"],
  seat: ["seat-0", "seat-1", "seat-2", "seat-3"],
};

// In CIEDE2000, about 2 is the least that anyone notices side by side.
const CLEARLY_APART = 15;
const distance = differenceCiede2000();

for (const [sight, see] of Object.entries(SIGHT)) {
  test.each(Object.entries(SETS))(`the %s colours stay apart with ${sight}`, (_, names) => {
    for (const [index, one] of names.entries()) {
      for (const other of names.slice(index + 1)) {
        const apart = distance(see(colours[one]), see(colours[other]));
        expect.soft(apart, `${one} and ${other}`).toBeGreaterThan(CLEARLY_APART);
      }
    }
  });
}

test("the simulation confuses a red and a green that are known to look alike", () => {
  const see = SIGHT.deuteranopia;
  expect(distance(see("#d62728"), see("#2ca02c"))).toBeLessThan(CLEARLY_APART);
});

const NIGHTS = ["night", "night-deep", "night-soft"];
const PARCHMENTS = ["parchment", "parchment-deep"];
const pairs = (fronts, grounds) => fronts.flatMap((a) => grounds.map((b) => [a, b]));

test.each([
  ...pairs(["cream", "cream-soft", "gold"], NIGHTS),
  ...pairs(["ink", "ink-soft", "danger", "success"], PARCHMENTS),
  ...pairs(["ink"], ["gold", "glow"]),
  ...pairs(["cream"], ["danger", "success", "wood", "wood-deep", "velvet"]),
  ...pairs(
    ["cream"],
    SETS.seat.map((seat) => `${seat}-deep`),
  ),
])("%s text on %s meets WCAG AA", (text, ground) => {
  expect(wcagContrast(colours[text], colours[ground])).toBeGreaterThanOrEqual(4.5);
});

test.each(pairs(["focus", "glow"], NIGHTS))("a %s ring shows against %s", (ring, ground) => {
  expect(wcagContrast(colours[ring], colours[ground])).toBeGreaterThanOrEqual(3);
});

test("every tone that a drawing names is a token", () => {
  const tones = readdirSync(new URL("..", import.meta.url), { recursive: true })
    .filter((name) => name.endsWith(".tsx"))
    .flatMap((name) => [...read(`../${name}`).matchAll(/\btone="([\w-]+)"/g)])
    .map(([, tone]) => tone);
  expect(Object.keys(colours)).toEqual(expect.arrayContaining([...new Set(tones)]));
});
