import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf } from "../lib/api";
import { navigate } from "../lib/router";
import { useStore } from "../lib/store";
import type { Problem } from "../lib/types";
import type { Hosting, Room } from "./rooms";
import { keepSeat, ownName, roomLink } from "./seats";
import { t } from "./texts";
import { roomProblemText } from "./words";

interface Props {
  hosting: Hosting;
  action: string;
  /** Asks the server for a seat under a name. */
  take(name: string, signal: AbortSignal): Promise<{ secret: string; room: Room }>;
  /** Whether the room takes this screen's place in the history. */
  replace?: boolean;
  children: ComponentChildren;
}

/** The Enter that picks a word in Japanese input must not submit. Safari marks it only by its key code. */
function keepComposing(event: KeyboardEvent) {
  if (event.key === "Enter" && event.keyCode === 229) event.preventDefault();
}

/** A form that ends with an optional name and a button, and leads to a seat in a room. */
export function SeatForm({ hosting, action, take, replace, children }: Props) {
  const name = useStore(ownName);
  const [sending, setSending] = useState<AbortController>();
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => () => sending?.abort(), [sending]);

  async function submit(event: Event) {
    event.preventDefault();
    if (sending) return;
    const attempt = new AbortController();
    setSending(attempt);
    try {
      const { secret, room } = await take(name.trim(), attempt.signal);
      keepSeat({ room: room.id, game: room.game, secret });
      if (!attempt.signal.aborted) navigate(roomLink(room), { state: { seat: secret }, replace });
    } catch (error) {
      setProblem(problemOf(error));
      setSending(undefined);
    }
  }

  return (
    <form class="card seat-form" onSubmit={submit}>
      {children}
      <label>
        <span class="caption">{t("name")}</span>
        <input
          class="field"
          autocomplete="nickname"
          onKeyDown={keepComposing}
          maxLength={hosting.max_name}
          value={name}
          onInput={({ currentTarget: { value } }) => ownName.update(() => value)}
        />
      </label>
      {problem && (
        <p class="refusal" role="alert">
          {roomProblemText(problem)}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={!!sending}>
        {action}
      </button>
    </form>
  );
}
