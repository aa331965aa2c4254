import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAME_IDS, gameOf, readGameId } from "../../board/games";
import { gameName, problemText } from "../../board/words";
import { usePosition } from "../../lib/positions";
import { navigate } from "../../lib/router";
import type { GameId, Problem } from "../../lib/types";
import { Button } from "../../ui/Button";
import { useTroubleText } from "../../ui/trouble";
import { boardLink } from "../links";
import { FindingsList } from "./Findings";
import { findMove } from "./findMove";
import { type Found, openPasted, type Pasted } from "./pasted";
import { t } from "./texts";
import { usePasting } from "./usePasting";

/** How many characters are quoted on each side of a bad move. */
const CONTEXT = 24;

/** A longer text is no game of the other kind, and would not fit in an address. */
const LONGEST_GAME = 8000;

/** Safari gives this to the Enter that ends Japanese input, and says that composing is over. */
const IME_KEY = 229;

/** The game that a refused text itself says it is from, as ConnectX's configuration does. */
const sourceOf = (problem?: Problem) =>
  problem?.code === "other_game" && problem.params?.game ? readGameId(problem.params.game) : undefined;

function refusalText(problem: Problem): string {
  const source = sourceOf(problem);
  if (source && "fault" in source && source.fault === "size") return problemText({ ...problem, code: "bad_size" });
  return t.find(`paste.${problem.code}`) ?? problemText(problem);
}

/** Offers to read a refused text as another game, if more of it makes sense as that. */
function OtherGame({ game, refused, onPick }: { game: GameId; refused: Pasted; onPick(): void }) {
  const { ready, problem } = usePosition(game, refused.text.trim());
  if (!ready && (problem?.move ?? 0) <= (refused.problem?.move ?? 1)) return null;
  return (
    <Button look="accent" onClick={onPick}>
      {t("paste.other", { game: gameName(game) })}
    </Button>
  );
}

function Excerpt({ text, span: [start, end] }: { text: string; span: [number, number] }) {
  return (
    <p class="notation excerpt">
      {start > CONTEXT && "…"}
      {text.slice(Math.max(0, start - CONTEXT), start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end, end + CONTEXT)}
      {end + CONTEXT < text.length && "…"}
    </p>
  );
}

/**
 * Takes positions as text or in a file. When the server refuses a text, it stays, with the bad move pointed out and
 * selected. When there are several readings, the reader picks one.
 */
export function PasteForm({ initial }: { initial: Pasted }) {
  const [text, setText] = useState(initial.text);
  const [refused, setRefused] = useState(initial);
  const field = useRef<HTMLTextAreaElement>(null);
  const form = useRef<HTMLDivElement>(null);
  const alive = useRef(new AbortController());
  const id = useId();
  const trouble = useTroubleText();
  const picker = useRef<HTMLInputElement>(null);
  const { game, problem, file, findings } = refused;
  const typed = !file && refused.text.length < LONGEST_GAME;
  const source = sourceOf(problem);
  const others = problem?.status === 400 && typed && !source ? GAME_IDS.filter((other) => other !== game) : [];
  const span = problem?.move && typed ? findMove(game, refused.text, problem.move) : undefined;

  useLayoutEffect(() => () => alive.current.abort(), []);
  useLayoutEffect(() => {
    // On a phone, the keyboard would hide the boards.
    (form.current?.querySelector<HTMLElement>(".found") ?? field.current)?.focus();
    if (span) field.current?.setSelectionRange(...span);
  }, [refused]);

  async function read(pasted: Pasted) {
    alive.current.abort();
    alive.current = new AbortController();
    const { signal } = alive.current;
    const outcome = await openPasted(pasted, signal);
    if (!outcome || signal.aborted) return;
    setText(outcome.text);
    setRefused(outcome);
  }

  const open = (wanted: string, as = game) => read({ game: as, text: wanted, file: wanted === "" ? file : undefined });

  function pick(found: Found) {
    const { open: option } = findings ?? {};
    if (option && found.choice) void read({ ...refused, choices: { ...refused.choices, [option]: found.choice } });
    else navigate(boardLink(game, found));
  }

  usePasting((offered) => void read({ game, ...offered }), game);

  if (findings) {
    return (
      <div class="paste" ref={form}>
        {file && <p class="muted small notation">{file.name}</p>}
        {trouble && (
          <p class="paste-problem" role="alert">
            {trouble}
          </p>
        )}
        <FindingsList game={game} findings={findings} onPick={pick} />
        <div class="row end">
          <Button onClick={() => setRefused({ game, text })}>{t("paste.edit")}</Button>
        </div>
      </div>
    );
  }

  return (
    <div class="paste" ref={form}>
      <label class="caption" for={id}>
        {t("paste.label")}
      </label>
      <textarea
        id={id}
        ref={field}
        class="field notation"
        rows={Math.min(Math.max(text.split("\n").length, 3), 8)}
        value={text}
        autofocus
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={!!problem}
        aria-describedby={`${id}-help`}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === IME_KEY) return;
          event.preventDefault();
          void open(text);
        }}
      />
      <div id={`${id}-help`}>
        <div class="paste-problem" role="alert">
          {file && problem && <p class="notation">{file.name}</p>}
          <p>{trouble ?? (problem && refusalText(problem))}</p>
          {span && <Excerpt text={refused.text} span={span} />}
        </div>
        <p class="muted small">{gameOf(game).t("paste.help")}</p>
      </div>
      <div class="row end">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const chosen = currentTarget.files?.[0];
            if (chosen) void read({ game, text: "", file: chosen });
            currentTarget.value = "";
          }}
        />
        <Button look="quiet" onClick={() => picker.current?.click()}>
          {t("paste.file")}
        </Button>
        {source && "game" in source && (
          <Button look="accent" onClick={() => read({ game: source.game, text: refused.text, file })}>
            {t("paste.other", { game: gameName(source.game) })}
          </Button>
        )}
        {others.map((other) => (
          <OtherGame key={other} game={other} refused={refused} onPick={() => open(refused.text, other)} />
        ))}
        {span && problem?.move !== 1 && (
          <Button onClick={() => open(refused.text.slice(0, span[0]))}>{t("paste.before")}</Button>
        )}
        <Button look="primary" onClick={() => open(text)}>
          {t("paste.open")}
        </Button>
      </div>
    </div>
  );
}
