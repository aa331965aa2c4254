import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { Plural } from "../src/lib/i18n";

type Texts = Record<string, string | Plural>;

const source = new URL("../src/", import.meta.url);
const folders = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((path) =>
  /(^|[\\/])texts$/.test(path),
);

const load = async (folder: string, language: string): Promise<Texts> =>
  (await import(new URL(`${folder}/${language}.ts`, source).href))[language];

const formsOf = (text: string | Plural) => (typeof text === "string" ? [text] : Object.values(text));
const placeholdersOf = (text: string | Plural) =>
  [
    ...new Set(
      formsOf(text)
        .join()
        .match(/\{\w+\}/g),
    ),
  ].sort();

for (const folder of folders) {
  test(`no text is missing in ${folder}`, async () => {
    const english = await load(folder, "en");
    for (const language of ["en", "ru", "ja"]) {
      const texts = await load(folder, language);
      expect(Object.keys(texts).sort(), language).toEqual(Object.keys(english).sort());
      const categories = new Intl.PluralRules(language).resolvedOptions().pluralCategories.sort();
      const faults = Object.entries(texts).flatMap(([key, text]) => {
        const original = english[key] ?? "";
        const checks = {
          "is empty": formsOf(text).includes(""),
          "has other placeholders": placeholdersOf(text).join() !== placeholdersOf(original).join(),
          "has the wrong plural forms": typeof text !== "string" && `${Object.keys(text).sort()}` !== `${categories}`,
          "is still in English": language !== "en" && text === original && /(^|\s)[a-z]{3}/i.test(`${text}`),
        };
        return Object.entries(checks).flatMap(([fault, found]) => (found ? [`${language}: ${key} ${fault}`] : []));
      });
      expect(faults).toEqual([]);
    }
  });
}

test("every refusal by the rules, and every note, has a text", async () => {
  const english = await load("texts", "en");
  const keys = ["connect4", "simpei"].flatMap((game) => {
    const folder = new URL(`../../${game}/`, import.meta.url);
    const files = readdirSync(folder).filter((name) => name.endsWith(".go"));
    const code = files.map((name) => readFileSync(new URL(name, folder), "utf8")).join();
    const declared = [...code.matchAll(/(game\.Code|NoteCode) = "(\w+)"/g)];
    return declared.map(([, type, name]) => `${type === "NoteCode" ? "note" : "error"}.${name}`);
  });
  expect(keys).toEqual(expect.arrayContaining(["error.column_full", "note.four"]));
  expect(keys.filter((key) => !(key in english))).toEqual([]);
});
