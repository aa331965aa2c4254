import { useLayoutEffect } from "preact/hooks";
import { gameOf } from "../board/games";
import { useListedLevels } from "../board/levels";
import { keepEachChoice } from "../lib/merge";
import { createSlot, isRecord } from "../lib/storage";
import { useStore } from "../lib/store";
import { type Session, sessions, TWO_PLAYERS } from "./sessions";

/** The computer's level that was played last, by game. */
const lastLevels = createSlot("levels", 1, (data) => (isRecord(data) ? data : {}), keepEachChoice);

/** What a link may name, though the server doesn't list it. */
const UNLISTED = [TWO_PLAYERS, "random"];

/** Remembers a game's level if it is one on offer. Returns whether it doesn't exist, and the level to go back to. */
export function useLevel({ game, level }: Session): { unknown: boolean; usual: string } {
  const listed = useListedLevels(game);
  const offered = !!listed?.includes(level);
  useLayoutEffect(() => {
    if (offered) lastLevels.update((all) => (all[game] === level ? all : { ...all, [game]: level }));
  }, [game, level, offered]);

  const played = sessions.get().flatMap((session) => (session.game === game ? [session.level] : []));
  const isUsable = (name: unknown): name is string =>
    typeof name === "string" && (listed?.includes(name) ?? !UNLISTED.includes(name));
  return {
    unknown: !!listed && !offered && !UNLISTED.includes(level),
    usual: [useStore(lastLevels)[game], ...played].find(isUsable) ?? gameOf(game).firstLevel,
  };
}
