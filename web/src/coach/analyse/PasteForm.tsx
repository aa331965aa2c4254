import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAME_IDS, gameOf } from "../../board/games";
import { gameName, problemText } from "../../board/words";
import { usePosition } from "../../lib/positions";
import type { GameId, Problem } from "../../lib/types";
import { Button } from "../../ui/Button";
import { useTroubleText } from "../../ui/trouble";
import { findMove } from "./findMove";
import { openPasted, type Pasted } from "./pasted";
import { t } from "./texts";

/** How many characters are quoted on each side of a bad move. */
const CONTEXT = 24;

/** Safari gives this to the Enter that ends Japanese input, and says that composing is over. */
const IME_KEY = 229;

const refusalText = (problem: Problem) => t.find(`paste.${problem.code}`) ?? problemText(problem);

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

/** Takes a game as text. When the server refuses it, the text stays, with the bad move pointed out and selected. */
export function PasteForm({ initial }: { initial: Pasted }) {
  const [text, setText] = useState(initial.text);
  const [refused, setRefused] = useState(initial);
  const field = useRef<HTMLTextAreaElement>(null);
  const alive = useRef(new AbortController());
  const id = useId();
  const trouble = useTroubleText();
  const { game, problem } = refused;
  const others = problem?.status === 400 ? GAME_IDS.filter((other) => other !== game) : [];
  const span = problem?.move ? findMove(game, refused.text, problem.move) : undefined;

  useLayoutEffect(() => () => alive.current.abort(), []);
  useLayoutEffect(() => {
    field.current?.focus();
    if (span) field.current?.setSelectionRange(...span);
  }, [refused]);

  async function open(wanted: string, as = game) {
    alive.current.abort();
    alive.current = new AbortController();
    const { signal } = alive.current;
    const outcome = await openPasted({ game: as, text: wanted }, signal);
    if (!outcome || signal.aborted) return;
    setText(outcome.text);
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
          if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === IME_KEY) return;
          event.preventDefault();
          void open(text);
        }}
      />
      <div id={`${id}-help`}>
        <div class="paste-problem" role="alert">
          <p>{trouble ?? (problem && refusalText(problem))}</p>
          {span && <Excerpt text={refused.text} span={span} />}
        </div>
        <p class="muted small">{gameOf(game).t("paste.help")}</p>
      </div>
      <div class="row end">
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
