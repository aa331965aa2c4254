import { readdirSync, readFileSync } from "node:fs";
import type { Lesson } from "../src/coach/learn/lessons";
import type { Puzzle } from "../src/coach/puzzles/selection";
import type { Plural } from "../src/lib/i18n";
import { expect, test } from "./support/fixtures";

type Texts = Record<string, string | Plural>;

const source = new URL("../src/", import.meta.url);
const GAME_IDS = readdirSync(new URL("board/games", source)).filter((name) => !name.includes("."));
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

/** The values of the constants in a Go package whose declarations end in `kind`, as keys under `prefix`. */
function declared(folder: string, kind: string, prefix: string): string[] {
  const path = new URL(`../../${folder}/`, import.meta.url);
  const files = readdirSync(path).filter((name) => name.endsWith(".go"));
  const code = files.map((name) => readFileSync(new URL(name, path), "utf8")).join();
  return Array.from(code.matchAll(new RegExp(`${kind} += "(\\w+)"`, "g")), ([, name]) => `${prefix}.${name}`);
}

/** `examples` guard against a search that finds no keys at all. */
async function expectTexts(folder: string, keys: string[], examples: string[]) {
  const english = await load(folder, "en");
  expect(keys).toEqual(expect.arrayContaining(examples));
  expect(keys.filter((key) => !(key in english))).toEqual([]);
}

test("every refusal by the rules, and every note, has a text", async () => {
  const shared = await load("texts", "en");
  const examples: Record<string, string[]> = { connect4: ["error.column_full"], simpei: ["note.leftover_three"] };
  for (const game of GAME_IDS) {
    const keys = [...declared(game, "game.Code", "error"), ...declared(game, "NoteCode", "note")];
    const own = keys.filter((key) => !(key in shared));
    await expectTexts(`board/games/${game}/texts`, own, examples[game] ?? []);
  }
});

test("every reason and every kind of hint has a text", async () => {
  const keys = [...declared("coach", " Code", "reason"), ...declared("coach", "LookCode", "look")];
  await expectTexts("coach/texts", keys, ["reason.seven_trap", "look.fling"]);
});

test("every kind of plan, and every named opening, has a text", async () => {
  await expectTexts("coach/plan/texts", declared("coach", "PlanKind", "why"), ["why.odd_threat"]);
  const lines = readFileSync(new URL("../../internal/games/simpei/openings.go", import.meta.url), "utf8");
  const names = Array.from(lines.matchAll(/\{"(\w+)", (?:true|false)/g), ([, code]) => `opening.${code}`);
  const keys = names.flatMap((name) => [name, `${name}.idea`]);
  await expectTexts("coach/analyse/texts", keys, ["opening.bad_three.idea"]);
});

test("every step of a lesson, and every grade and theme of a puzzle, has a text", async ({ request }) => {
  for (const game of GAME_IDS) {
    const { lessons }: { lessons: Lesson[] } = await (await request.get(`/api/v1/${game}/lessons`)).json();
    const lessonKeys = lessons.flatMap(({ id, steps }) => {
      const parts = steps.flatMap((step) => (step.task ? [step.id, `${step.id}.done`] : [step.id]));
      return ["title", "about", ...parts].map((part) => `${game}.${id}.${part}`);
    });
    await expectTexts("coach/learn/texts", lessonKeys, [`${game}.${lessons[0]?.id}.find.done`]);

    const { puzzles }: { puzzles: Puzzle[] } = await (await request.get(`/api/v1/${game}/puzzles`)).json();
    const puzzleKeys = puzzles.flatMap(({ grade, themes }) => [`grade.${grade}`, ...themes.map((id) => `theme.${id}`)]);
    await expectTexts("coach/puzzles/texts", [...new Set(puzzleKeys)], ["grade.5", "theme.only_move"]);
  }
});

/** Buttons as `FOLDER KEY`, grouped by what they do. */
const ACTIONS = {
  "takes a move back": ["texts play.undo", "texts board.takeBack", "friend/texts offer.takeback"],
  "makes it again": ["texts play.redo"],
  "has another try": ["texts retry", "coach/texts task.again"],
  "starts a game": ["texts play.new"],
  "shows the moves again": ["coach/learn/texts replay"],
  "wipes the score": ["texts score.reset"],
  "withdraws an offer": ["friend/texts offer.withdraw"],
  "declines one": ["friend/texts offer.decline"],
};

for (const language of ["en", "ru", "ja"]) {
  test(`buttons that do different things begin with different words in ${language}`, async () => {
    const meanings = new Map<string | undefined, string>();
    for (const [action, buttons] of Object.entries(ACTIONS)) {
      for (const [folder = "", key = ""] of buttons.map((name) => name.split(" "))) {
        const label = (await load(folder, language))[key];
        expect(label, key).toEqual(expect.any(String));
        const [word] = String(label).split(" ");
        expect(meanings.get(word) ?? action, `“${label}”`).toBe(action);
        meanings.set(word, action);
      }
    }
  });
}
