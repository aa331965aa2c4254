import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameOf, isGameId } from "../../board/games";
import { problemText } from "../../board/words";
import { problemOf } from "../../lib/api";
import { fetchPosition, START } from "../../lib/positions";
import { navigate } from "../../lib/router";
import type { GameId, Problem } from "../../lib/types";
import { Button } from "../../ui/Button";
import { analyseLink } from "../links";
import { findMove, readLink } from "./pasted";
import { t } from "./texts";

/** How many characters are quoted on each side of a bad move. */
const CONTEXT = 24;

export interface Pasted {
  text: string;
  /** Why the server refused the text. */
  problem?: Problem;
}

/** Opens a pasted game or link on the analysis board. It returns the refusal, if there is one. */
export async function openPasted(game: GameId, text: string, signal?: AbortSignal): Promise<Pasted | undefined> {
  const link = readLink(text);
  const pos = link?.pos ?? text;
  try {
    const position = await fetchPosition(isGameId(link?.game) ? link.game : game, pos.trim() || START, signal);
    navigate(analyseLink(position.game, position.pos));
    return undefined;
  } catch (error) {
    return { text: pos, problem: problemOf(error) };
  }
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

/** Takes a game as text. When the server refuses it, the text stays, with the bad move pointed out and selected. */
export function PasteForm({ game, initial }: { game: GameId; initial: Pasted }) {
  const [text, setText] = useState(initial.text);
  const [refused, setRefused] = useState<Pasted | undefined>(initial);
  const field = useRef<HTMLTextAreaElement>(null);
  const alive = useRef(new AbortController());
  const id = useId();
  const problem = refused?.problem;
  const span = refused && problem?.move ? findMove(game, refused.text, problem.move) : undefined;

  useLayoutEffect(() => () => alive.current.abort(), []);
  useLayoutEffect(() => {
    field.current?.focus();
    if (span) field.current?.setSelectionRange(...span);
  }, [refused]);

  async function open(wanted: string) {
    const outcome = await openPasted(game, wanted, alive.current.signal);
    if (outcome) setText(outcome.text);
    setRefused(outcome);
  }

  return (
    <div class="paste">
      <label class="caption" for={id}>
        {t("paste.label")}
      </label>
      <textarea
        id={id}
        ref={field}
        class="field notation"
        rows={3}
        value={text}
        autofocus
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={!!problem}
        aria-describedby={`${id}-help`}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
          event.preventDefault();
          void open(text);
        }}
      />
      <div id={`${id}-help`}>
        <div class="paste-problem" role="alert">
          {problem && <p>{problemText(problem)}</p>}
          {refused && span && <Excerpt text={refused.text} span={span} />}
        </div>
        <p class="muted small">{gameOf(game).t("paste.help")}</p>
      </div>
      <div class="row end">
        {refused && span && problem?.move !== 1 && (
          <Button onClick={() => open(refused.text.slice(0, span[0]))}>{t("paste.before")}</Button>
        )}
        <Button look="primary" onClick={() => open(text)}>
          {t("paste.open")}
        </Button>
      </div>
    </div>
  );
}
