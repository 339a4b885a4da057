/** What this browser remembers. Where it may store nothing, it remembers until the page closes. */

const PREFIX = "spookbox.";
const unsaved = new Map<string, unknown>();

export function recall<T>(name: string): T | undefined {
  if (unsaved.has(name)) return unsaved.get(name) as T;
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
