import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { commentary } from "../board/commentary";
import { EMPTY_DRAFT } from "../board/draft";
import { useMoveTaker } from "../board/useMoveTaker";
import { levelName, problemText } from "../board/words";
import { troubles } from "../lib/api";
import { type Route, reviewLink } from "../lib/router";
import { winnerOf } from "../lib/sides";
import { useStore } from "../lib/store";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Confirm } from "../ui/Dialog";
import { GameLayout, Message, Status } from "../ui/GameLayout";
import { MoveList } from "../ui/MoveList";
import { type HintProps, useHint } from "./hints";
import { Opponent } from "./Opponent";
import { Aftermath } from "./rating/Aftermath";
import { RatingRow } from "./rating/RatingRow";
import { useStanding } from "./rating/useStanding";
import { ratingNotice, stakeText } from "./rating/words";
import { Scoreboard } from "./Scoreboard";
import { TWO_PLAYERS } from "./sessions";
import { ShareButton } from "./share/ShareButton";
import { useComputer } from "./useComputer";
import { useSession } from "./useSession";
import { headline } from "./words";

/** A game against the computer, or between two people at one device. */
export function Play({ route, HintPanel }: { route: Route; HintPanel: ComponentType<HintProps> }) {
  const play = useSession(route);
  const { session, position, ready, following, roster } = play;
  const { id, game, level, side } = session;
  const over = position.result !== "ongoing";
  const computersTurn = !over && level !== TWO_PLAYERS && position.turn !== side;
  const playersTurn = ready && !over && !computersTurn;

  const computer = useComputer(ready && computersTurn ? { id, level, position, following } : undefined, play.advance);
  const taker = useMoveTaker(position, playersTurn ? play.advance : undefined);
  const hint = useHint(playersTurn ? `${id} ${position.pos}` : "");
  const delayed = useStore(troubles).size > 0;
  const drafting = taker.draft !== EMPTY_DRAFT;

  const standing = useStanding(game);
  const atStake = standing.log.some((entry) => entry.id === id && entry.state === "open");
  const rated = over && !session.assisted && standing.rated.find((entry) => entry.id === id && entry.state === "over");
  const [leaving, setLeaving] = useState<{ route: Route; go(): void }>();
  /** Asks first, if it would cost the player a rated game. */
  const leave = (go: () => void) => (atStake ? setLeaving({ route, go }) : go());

  function newGame() {
    taker.cancel();
    play.start();
  }

  if (play.problem) {
    return (
      <Message title={t("play.refused")}>
        <p>{problemText(play.problem)}</p>
        <p class="notation">{session.pos}</p>
        <Button look="primary" onClick={newGame}>
          {t("play.new")}
        </Button>
      </Message>
    );
  }

  function status() {
    if (delayed && (play.stepping || !play.current)) {
      const detail = t(play.stepping ? "status.stepping" : "status.opening");
      return { headline: t("status.loading"), detail, side: undefined };
    }
    if (computer.problem) return { headline: t("status.stuck"), detail: problemText(computer.problem), notable: true };
    const replaced = { detail: t("status.noLevel", { level: levelName(level) }), notable: true };
    const comment = play.replacedLevel && !taker.urgent && !over ? replaced : commentary(position, taker);
    if (rated && rated === standing.best) comment.detail += ` ${t("rating.best")}`;
    const isRoutine = playersTurn && !drafting && comment.detail === taker.prompt && !comment.notable;
    const notice = isRoutine && ratingNotice({ session, position, standing, roster, left: play.left });
    return {
      headline: headline(session, position),
      waiting: computersTurn,
      ...comment,
      ...(notice && { detail: notice }),
    };
  }

  return (
    <GameLayout
      status={<Status game={game} side={over ? winnerOf(position.result) : position.turn} {...status()} />}
      board={<Board position={position} taker={taker} marks={hint.marks} coordinates={hint.step > 0 || undefined} />}
      under={
        <Scoreboard
          session={session}
          news={
            rated && (
              <Aftermath
                session={session}
                rated={rated}
                roster={roster}
                onNext={(next) => play.start({ level: next })}
              />
            )
          }
        />
      }
      tall
      explaining={hint.step > 0}
    >
      <div class="toolbar">
        <Button icon="new" look={over ? "primary" : ""} onClick={() => leave(newGame)}>
          {t("play.new")}
        </Button>
        <Button icon="undo" unavailable={!play.canUndo && !drafting} onClick={drafting ? taker.cancel : play.undo}>
          {t("play.undo")}
        </Button>
        <Button icon="redo" unavailable={!play.canRedo} onClick={play.redo}>
          {t("play.redo")}
        </Button>
        {computer.problem && (
          <Button icon="reset" look="primary" onClick={computer.retry}>
            {t("retry")}
          </Button>
        )}
        {!over && !computer.problem && (
          <Button icon="hint" unavailable={!playersTurn} onClick={hint.more}>
            {t("play.hint")}
          </Button>
        )}
        {over && (
          <Button icon="review" look="accent" href={reviewLink(game, { pos: position.pos, level, side })}>
            {t("play.review")}
          </Button>
        )}
      </div>
      {hint.step > 0 && (
        <HintPanel
          key={position.pos}
          position={position}
          step={hint.step}
          onMore={hint.more}
          onShown={play.markAssisted}
          onMarks={hint.show}
        />
      )}
      <Opponent
        session={session}
        usualLevel={play.usualLevel}
        onLevel={(chosen) => leave(() => play.setLevel(chosen))}
        onSide={(chosen) => leave(() => play.setSide(chosen))}
      >
        {roster?.ratings && level !== TWO_PLAYERS && (
          <RatingRow game={game} rating={standing.rating} stake={stakeText(session, standing, roster)} />
        )}
      </Opponent>
      {atStake && leaving?.route === route && (
        <Confirm
          title={t("leave.title")}
          action={t("leave.action")}
          onConfirm={leaving.go}
          onClose={() => setLeaving(undefined)}
        >
          {t("leave.text")}
        </Confirm>
      )}
      <div class="card">
        <MoveList position={position} />
        <div class="row spread">
          <CopyButton look="quiet small">{t("play.share")}</CopyButton>
          <ShareButton game={game} pos={position.pos} seat={{ level, side }} />
          {session.assisted && !session.counted && <span class="muted small">{t("play.assisted")}</span>}
        </div>
      </div>
    </GameLayout>
  );
}
