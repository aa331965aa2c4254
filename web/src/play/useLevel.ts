import { useLayoutEffect } from "preact/hooks";
import { gameOf } from "../board/games";
import { useRoster } from "../board/levels";
import { keepEachChoice } from "../lib/merge";
import { createSlot, isRecord } from "../lib/storage";
import { useStore } from "../lib/store";
import type { Roster } from "../lib/types";
import { chosenLevel, MATCH_ME, type Session, sessions, TWO_PLAYERS } from "./sessions";

/** The computer's level that was played last, by game. */
const lastLevels = createSlot("levels", 1, (data) => (isRecord(data) ? data : {}), keepEachChoice);

/** What a link may name, though the server doesn't list it. */
const UNLISTED = [TWO_PLAYERS, "random"];

const offeredBy = ({ levels, rungs = [], ratings }: Roster) => [
  ...levels,
  ...rungs,
  ...(rungs.length > 0 && ratings ? [MATCH_ME] : []),
];

/** Remembers a game's level if it is one on offer. Returns whether it doesn't exist, and the level to go back to. */
export function useLevel(session: Session): { unknown: boolean; usual: string } {
  const { game } = session;
  const roster = useRoster(game);
  const listed = roster && offeredBy(roster);
  const level = listed?.includes(MATCH_ME) && listed.includes(session.level) ? chosenLevel(session) : session.level;
  const offered = !!listed?.includes(level);
  useLayoutEffect(() => {
    if (offered) lastLevels.update((all) => (all[game] === level ? all : { ...all, [game]: level }));
  }, [game, level, offered]);

  const played = sessions.get().flatMap((other) => (other.game === game ? [chosenLevel(other)] : []));
  const isUsable = (name: unknown): name is string =>
    typeof name === "string" && (listed?.includes(name) ?? !UNLISTED.includes(name));
  return {
    unknown: !!listed && !offered && !UNLISTED.includes(level),
    usual: [useStore(lastLevels)[game], ...played].find(isUsable) ?? gameOf(game).firstLevel,
  };
}
