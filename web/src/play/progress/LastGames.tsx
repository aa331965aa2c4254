import { useState } from "preact/hooks";
import { levelName } from "../../board/words";
import { reviewLink } from "../../lib/router";
import type { GameId } from "../../lib/types";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { PieceIcon } from "../../ui/PieceIcon";
import type { LoggedGame } from "../rating/log";
import { changeText, type RatedGame, type Standing } from "../rating/useStanding";
import { dayText } from "./dates";
import { t } from "./texts";

const AT_A_TIME = 8;
const TONES = { won: "good", drawn: "even", lost: "bad", left: "bad" };

function resultOf({ state, score }: LoggedGame): keyof typeof TONES {
  if (state === "left") return "left";
  if (score === 0.5) return "drawn";
  return score === 1 ? "won" : "lost";
}

function Row({ game, played, rated }: { game: GameId; played: LoggedGame; rated?: RatedGame }) {
  const { level, side, at, pos = "" } = played;
  const result = resultOf(played);
  return (
    <li>
      <a href={reviewLink(game, { pos, level, side })}>
        <PieceIcon game={game} side={side} />
        <div>
          <strong>{`${t(result)} · ${levelName(level)}`}</strong>
          <p class="muted small">{`${dayText(at)} · ${t(side === 1 ? "first" : "second")}`}</p>
        </div>
        {rated ? (
          <span class={`change tone-${TONES[result]}`}>{changeText(rated)}</span>
        ) : (
          <span class="muted small">{t("aided")}</span>
        )}
        <span class="visually-hidden">{shell("play.review")}</span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

/** The last games against the computer, each a link to its review. */
export function LastGames({ game, standing: { log, rated } }: { game: GameId; standing: Standing }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const games = log.filter(({ state, pos }) => pos && state !== "open").reverse();
  return (
    <section class="card last-games">
      <h2 class="caption">{t("games")}</h2>
      {games.length === 0 ? (
        <p class="muted">{shell("moves.none")}</p>
      ) : (
        <ul>
          {games.slice(0, shown).map((played) => (
            <Row key={played.id} game={game} played={played} rated={rated.findLast(({ id }) => id === played.id)} />
          ))}
        </ul>
      )}
      {games.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>{t("games.more")}</Button>}
    </section>
  );
}
