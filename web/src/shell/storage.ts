/**
 * What this browser remembers. Where it may store nothing, it remembers until the page closes.
 *
 * People's seats and stars outlive a release, so a name keeps its meaning and a field its type.
 * docs/playing.md lists the names.
 */

import type { Reader } from "./readers";

const PREFIX = "spookbox.";
const unsaved = new Map<string, unknown>();

export function recall<T>(name: string, read: Reader<T> = (found) => found as T): T | undefined {
  return read(unsaved.has(name) ? unsaved.get(name) : stored(name));
}

function stored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
