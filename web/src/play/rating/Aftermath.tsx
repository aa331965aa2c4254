import { levelName } from "../../board/words";
import type { Roster } from "../../lib/types";
import { t } from "../../texts";
import { MATCH_ME, type Session } from "../sessions";
import { progressLink } from "./RatingRow";
import { nextMatch } from "./rules";
import { changeText, type RatedGame, ratingText } from "./useStanding";

/** Match me goes on. Otherwise a win on the ladder leads a rung up, and anything else to Match me. */
function nextStep({ game, matched }: Session, { level, score }: RatedGame, roster: Roster) {
  const match = nextMatch(game, roster);
  if (!match) return undefined;
  if (matched) return { level: MATCH_ME, text: t("next.match", { level: levelName(match.level) }) };
  const { rungs = [] } = roster;
  const above = score === 1 && rungs.includes(level) && rungs[rungs.indexOf(level) + 1];
  if (above) return { level: above, text: t("next.rung", { level: levelName(above) }) };
  return { level: MATCH_ME, text: t("next.matchMe") };
}

interface Props {
  session: Session;
  rated: RatedGame;
  roster?: Roster;
  onNext(level: string): void;
}

/** The line after a rated game: what it changed, and the next step. */
export function Aftermath({ session, rated, roster, onNext }: Props) {
  const next = roster && nextStep(session, rated, roster);
  return (
    <>
      <span>
        <a class="text-button" href={progressLink(session.game)}>
          {t("rating.after", { rating: ratingText(rated.after), change: changeText(rated) })}
        </a>
      </span>
      {next && (
        <span>
          <button type="button" class="text-button next" onClick={() => onNext(next.level)}>
            {next.text}
          </button>
        </span>
      )}
    </>
  );
}
