import { LANGUAGES, type Language, settings } from "./settings";

/** A text for each plural category of its language, chosen by the parameter `n`. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A translation of the English texts `E`. A missing key is a type error. */
type Translation<E> = { [Key in keyof E]: E[Key] extends string ? string : Plural };

export type Params = Record<string, string | number>;

export interface Translator<Key extends string> {
  /** Returns the text in the current language, with each `{name}` filled in. */
  (key: Key, params?: Params): string;
  /** Tells whether there is a text for a key that was built from the server's data. */
  has(key: string): key is Key;
  /** Returns the text for such a key, if there is one. */
  find(key: string, params?: Params): string | undefined;
}

export function language(): Language {
  const wanted = navigator.languages.map((tag) => LANGUAGES.find((known) => known === tag.split("-")[0]));
  return settings.get().language ?? wanted.find(Boolean) ?? "en";
}

export function defineTexts<E extends Record<string, string | Plural>>(texts: {
  en: E;
  ru: Translation<E>;
  ja: Translation<E>;
}): Translator<keyof E & string> {
  function translate(key: keyof E & string, params: Params = {}) {
    const entry = texts[language()][key] as string | Plural;
    const text =
      typeof entry === "string"
        ? entry
        : (entry[new Intl.PluralRules(language()).select(Number(params.n))] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(params[name] ?? placeholder));
  }
  const has = (key: string): key is keyof E & string => Object.hasOwn(texts.en, key);
  const find = (key: string, params?: Params) => (has(key) ? translate(key, params) : undefined);
  return Object.assign(translate, { has, find });
}

/** Joins names as the current language does: "G, H and I". */
export const listOf = (items: string[]) => new Intl.ListFormat(language()).format(items);
