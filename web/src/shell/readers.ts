/** Readers for JSON that another version, another program or a person may have written. */

/** Gives as much of a value as has the right shape, or undefined if none of it will do. */
export type Reader<T> = (found: unknown) => T | undefined;

export const text: Reader<string> = (found) => (typeof found === "string" ? found : undefined);

export const flag: Reader<boolean> = (found) => (typeof found === "boolean" ? found : undefined);

/** A whole number from 0. */
export const count: Reader<number> = (found) =>
  typeof found === "number" && Number.isSafeInteger(found) && found >= 0 ? found : undefined;

export const anyObject: Reader<Record<string, unknown>> = (found) =>
  typeof found === "object" && found !== null && !Array.isArray(found) ? { ...found } : undefined;

export function oneOf<const T>(...allowed: T[]): Reader<T> {
  return (found) => allowed.find((value) => value === found);
}

/** A list, without the items that cannot be read. */
export function listOf<T>(read: Reader<T>): Reader<T[]> {
  return (found) =>
    Array.isArray(found) ? found.map(read).filter((item) => item !== undefined) : undefined;
}

type Readers<T> = { [Name in keyof T]: Reader<T[Name]> };

/** An object that has all the `needed` fields, with those of the `optional` ones that can be read. */
export function fields<Needed, Optional = unknown>(
  needed: Readers<Needed>,
  optional?: Readers<Optional>,
): Reader<Needed & Partial<Optional>> {
  const readers = Object.entries<Reader<unknown>>({ ...needed, ...optional });
  return (found) => {
    const source = anyObject(found);
    if (!source) return undefined;
    const entries = readers.map(([name, read]) => [name, read(source[name])]);
    const kept = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    return Object.keys(needed).every((name) => name in kept) ? kept : undefined;
  };
}
