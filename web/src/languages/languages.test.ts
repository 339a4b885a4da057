import { describe, expect, test } from "vitest";
import english from "./en";

const languages = import.meta.glob(["./*.ts", "!./*.test.ts"], { eager: true, import: "default" });
const sources = import.meta.glob(
  ["../**/*.{ts,tsx}", "!./*.ts", "!**/*.test.ts", "!**/gallery.tsx"],
  { eager: true, import: "default", query: "?raw" },
);
const source = Object.values(sources).join("\n");

const formsOf = (message) => (typeof message === "string" ? [message] : Object.values(message));
const blanksOf = (message) =>
  new Set(
    formsOf(message)
      .join()
      .match(/\{\w+\}/g),
  );

/** A key is used if the source spells it out, or puts it together from words that it spells out. */
function isUsed(key) {
  if (source.includes(`"${key}"`)) return true;
  return [...source.matchAll(/`([a-z]+\.[^`\s]*\$\{[^`]+)`/g)].some(([, template]) => {
    const pattern = template.replace(/\$\{[^}]*\}|\./g, (part) => (part === "." ? "\\." : "(.+)"));
    const words = key.match(new RegExp(`^${pattern}$`))?.slice(1);
    return words?.every((word) => new RegExp(`"${word}"|\\b${word}[:,]`).test(source));
  });
}

test("every text is used", () => {
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

test("a text that nothing asks for would be found out", () => {
  expect(["left-over", "refusal.left-over", "push.left-over"].filter(isUsed)).toEqual([]);
});

describe.each(Object.entries(languages))("%s", (path, messages) => {
  test("has every text, and no others", () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
  });

  test("fills the same blanks as the English", () => {
    for (const [key, message] of Object.entries(english)) {
      expect(blanksOf(messages[key]), key).toEqual(blanksOf(message));
    }
  });

  test("has a form for each count from 0 to 1000 wherever the English has a plural", () => {
    const rules = new Intl.PluralRules(path.slice(2, -3));
    const needed = new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)));
    for (const [key, message] of Object.entries(english)) {
      if (typeof message !== "string")
        expect(new Set(Object.keys(messages[key])), key).toEqual(needed);
    }
  });
});
