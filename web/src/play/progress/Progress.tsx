import { useState } from "preact/hooks";
import { useRoster } from "../../board/levels";
import { gameName, levelName } from "../../board/words";
import { playLink, type Route } from "../../lib/router";
import { useStore } from "../../lib/store";
import type { GameId } from "../../lib/types";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Message } from "../../ui/GameLayout";
import { isProvisional, margin } from "../rating/glicko";
import { clearLog } from "../rating/log";
import { ratingText, type Standing, useStanding } from "../rating/useStanding";
import { linkOf, MATCH_ME, sessions } from "../sessions";
import { Chart } from "./Chart";
import { Ladder } from "./Ladder";
import { LastGames } from "./LastGames";
import "./progress.css";
import { t } from "./texts";

/** A rated game in progress comes before a new one, which would lose it. */
function PlayButton({ game, standing }: { game: GameId; standing: Standing }) {
  const open = standing.log.findLast(({ state }) => state === "open");
  const session = useStore(sessions).find(({ id }) => id === open?.id);
  const level = useRoster(game)?.rungs?.length ? MATCH_ME : undefined;
  return (
    <Button look="primary" href={session ? linkOf(session) : playLink(game, { level })}>
      {session ? t("resume") : level ? levelName(level) : shell("tab.play")}
    </Button>
  );
}

function RatingCard({ game, standing }: { game: GameId; standing: Standing }) {
  const { rating, rated } = standing;
  const count = (score: number) => rated.filter((one) => one.score === score).length;
  return (
    <section class="card rating-card">
      <div class="row spread">
        <div>
          <h2 class="caption">{t("rating")}</h2>
          <p class="figure">{rating ? ratingText(rating) : "–"}</p>
          {rating && <p class="muted small">{t("margin", { margin: margin(rating) })}</p>}
        </div>
        <PlayButton game={game} standing={standing} />
      </div>
      {rating ? (
        <>
          <Chart games={rated} />
          <div class="muted small">
            <p>{t("record", { won: count(1), drawn: count(0.5), lost: count(0) })}</p>
            {isProvisional(rating) && <p>{t("provisional")}</p>}
          </div>
        </>
      ) : (
        <p class="muted">{t("none")}</p>
      )}
    </section>
  );
}

/** The player's rating over time, the highest rung beaten, and the last games. */
export function Progress({ route: { game } }: { route: Route }) {
  const roster = useRoster(game);
  const standing = useStanding(game);
  const [resetting, setResetting] = useState(false);
  if (roster && !roster.ratings) {
    return (
      <Message title={t("unrated")}>
        <Button look="primary" href={playLink(game)}>
          {shell("link.home")}
        </Button>
      </Message>
    );
  }
  return (
    <div class="page progress">
      <div class="progress-column">
        <RatingCard game={game} standing={standing} />
        {roster && <Ladder game={game} roster={roster} standing={standing} />}
      </div>
      <div class="progress-column">
        <LastGames game={game} standing={standing} />
        {standing.rating && (
          <p class="muted small kept">
            {t("kept")}{" "}
            <button type="button" class="text-button" onClick={() => setResetting(true)}>
              {t("reset")}
            </button>
          </p>
        )}
      </div>
      {resetting && (
        <Confirm
          title={t("reset.title")}
          action={t("reset.action")}
          onConfirm={() => clearLog(game)}
          onClose={() => setResetting(false)}
        >
          {t("reset.text", { game: gameName(game) })}
        </Confirm>
      )}
    </div>
  );
}
