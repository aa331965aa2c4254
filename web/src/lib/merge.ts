// The usual rules by which a saved file's value joins this browser's.

type Join<T> = (ours: T, theirs: T) => T;

/** What was chosen here stands. The file fills in where nothing was. */
export const keepChoice = <T>(ours: T, theirs: T, blank: T): T =>
  JSON.stringify(ours) === JSON.stringify(blank) ? theirs : ours;

/** The same, field by field. */
export function keepEachChoice<T extends object>(ours: T, theirs: T, blank: T): T {
  const keys = Object.keys({ ...ours, ...theirs }) as (keyof T)[];
  return Object.fromEntries(keys.map((key) => [key, keepChoice(ours[key], theirs[key], blank[key])])) as T;
}

/** A record with the keys of both. `join` settles those that they share. */
export const byKey =
  <T>(join: Join<T>): Join<Record<string, T>> =>
  (ours, theirs) => {
    const all = new Map(Object.entries(ours));
    for (const [key, value] of Object.entries(theirs))
      all.set(key, all.has(key) ? join(all.get(key) as T, value) : value);
    return Object.fromEntries(all);
  };

/** Our items, then those that only the file has. `join` settles those that both have. */
export const unionBy =
  <T>(idOf: (item: T) => string, join: Join<T> = (ours) => ours): Join<T[]> =>
  (ours, theirs) => {
    const all = new Map<string, T>();
    for (const item of [...ours, ...theirs]) {
      const held = all.get(idOf(item));
      all.set(idOf(item), held === undefined ? item : join(held, item));
    }
    return [...all.values()];
  };
