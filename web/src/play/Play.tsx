import type { ComponentType } from "preact";
import { Board } from "../board/Board";
import { commentary } from "../board/commentary";
import { EMPTY_DRAFT } from "../board/draft";
import { useMoveTaker } from "../board/useMoveTaker";
import { problemText } from "../board/words";
import { type Route, reviewLink } from "../lib/router";
import { winnerOf } from "../lib/sides";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { GameLayout, Message, Status } from "../ui/GameLayout";
import { MoveList } from "../ui/MoveList";
import { type HintProps, useHint } from "./hints";
import { Opponent } from "./Opponent";
import { Scoreboard } from "./Scoreboard";
import { TWO_PLAYERS } from "./sessions";
import { useComputer } from "./useComputer";
import { useSession } from "./useSession";
import { headline } from "./words";

/** A game against the computer, or between two people at one device. */
export function Play({ route, HintPanel }: { route: Route; HintPanel: ComponentType<HintProps> }) {
  const play = useSession(route);
  const { session, position, ready } = play;
  const { id, game, level, side } = session;
  const over = position.result !== "ongoing";
  const computersTurn = !over && level !== TWO_PLAYERS && position.turn !== side;
  const playersTurn = ready && !over && !computersTurn;

  const computer = useComputer(ready && computersTurn ? { id, level, position } : undefined, play.advance);
  const taker = useMoveTaker(position, playersTurn ? play.advance : undefined);
  const hint = useHint(playersTurn ? `${id} ${position.pos}` : "");
  const drafting = taker.draft !== EMPTY_DRAFT;

  function newGame() {
    taker.cancel();
    play.start();
  }

  function askForHint() {
    play.markAssisted();
    hint.more();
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

  const status = computer.problem
    ? { headline: t("status.stuck"), detail: problemText(computer.problem), notable: true }
    : { headline: headline(session, position), waiting: computersTurn, ...commentary(position, taker) };
  return (
    <GameLayout
      status={<Status game={game} side={over ? winnerOf(position.result) : position.turn} {...status} />}
      board={<Board position={position} taker={taker} marks={hint.marks} coordinates={hint.step > 0 || undefined} />}
      under={<Scoreboard session={session} />}
    >
      <div class="toolbar">
        <Button icon="new" look={over ? "primary" : ""} onClick={newGame}>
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
          <Button icon="hint" unavailable={!playersTurn} onClick={askForHint}>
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
        <HintPanel key={position.pos} position={position} step={hint.step} onMore={askForHint} onMarks={hint.show} />
      )}
      <Opponent session={session} onLevel={play.setLevel} onSide={play.setSide} />
      <div class="card">
        <MoveList position={position} />
        <div class="row spread">
          <CopyButton look="quiet small">{t("play.share")}</CopyButton>
          {session.assisted && !session.counted && <span class="muted small">{t("play.assisted")}</span>}
        </div>
      </div>
    </GameLayout>
  );
}
