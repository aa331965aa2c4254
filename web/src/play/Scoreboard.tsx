import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameName, sideName } from "../board/words";
import { otherSide } from "../lib/sides";
import { t } from "../texts";
import { Confirm } from "../ui/Dialog";
import { Versus } from "../ui/Versus";
import { showOpponent } from "./Opponent";
import { homeSide, resetScore, type Tally, useScore } from "./score";
import { type Session, TWO_PLAYERS } from "./sessions";
import { opponentName } from "./words";

const gamesIn = ({ won, lost, drawn }: Tally) => won + lost + drawn;

/** `news` takes the place of the small print under the score. */
export function Scoreboard({ session, news }: { session: Session; news?: ComponentChildren }) {
  const { game, level } = session;
  const { unaided, assisted } = useScore(session);
  const [confirming, setConfirming] = useState(false);
  const two = level === TWO_PLAYERS;
  const [home, away] = [homeSide(session), otherSide(homeSide(session))];
  const opponent = opponentName(session);
  const drawn = unaided.drawn + assisted.drawn;
  return (
    <>
      <Versus
        game={game}
        label={t("score")}
        left={{ side: home, name: two ? sideName(game, home) : t("score.you"), wins: unaided.won }}
        right={{ side: away, name: two ? sideName(game, away) : t("score.computer"), wins: unaided.lost }}
      >
        <div class="aftermath" aria-live="polite">
          {news}
        </div>
        {!news && (
          <>
            <span>
              <button
                type="button"
                class="text-button"
                aria-label={t("score.change", { level: opponent })}
                onClick={showOpponent}
              >
                {opponent}
              </button>
            </span>
            {drawn > 0 && <span>{t("score.draws", { n: drawn })}</span>}
            {assisted.won + assisted.lost > 0 && <span>{t("score.assisted", { ...assisted })}</span>}
            {gamesIn(unaided) + gamesIn(assisted) > 0 && (
              <span>
                <button type="button" class="text-button" onClick={() => setConfirming(true)}>
                  {t("score.reset")}
                </button>
              </span>
            )}
          </>
        )}
      </Versus>
      {confirming && (
        <Confirm
          title={t("score.resetTitle")}
          action={t("score.reset")}
          onConfirm={() => resetScore(session)}
          onClose={() => setConfirming(false)}
        >
          {t("score.resetText", { game: gameName(game), level: opponent })}
        </Confirm>
      )}
    </>
  );
}
