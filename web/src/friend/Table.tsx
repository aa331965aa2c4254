import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { commentary } from "../board/commentary";
import { useMoveTaker } from "../board/useMoveTaker";
import { problemOf } from "../lib/api";
import { anticipate } from "../lib/positions";
import { winnerOf } from "../lib/sides";
import { playSound } from "../lib/sound";
import type { Position, Problem } from "../lib/types";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { GameLayout, Status } from "../ui/GameLayout";
import { MoveList } from "../ui/MoveList";
import { Actions, ReviewButton } from "./Actions";
import { SeatLinkButton } from "./Links";
import { claimNews, deadlineText, needsYou, offerNews, questionText } from "./news";
import { postMove } from "./outbox";
import { Players } from "./Players";
import { type Action, type Hosting, type Room, sendAction } from "./rooms";
import { roomAddress, roomReviewLink } from "./seats";
import { t } from "./texts";
import { useTicking } from "./time";
import { useDotInTitle } from "./useRoom";
import { useUnsentMove } from "./useUnsentMove";
import { headlineOf, roomEndingText, roomProblemText } from "./words";

/** The letters that fit in a phone's headline. A winner's name can make more. */
const HEADLINE_ROOM = 19;

/** Names a moment in a room's games. A refusal that was met at one is dropped at the next. */
const momentOf = ({ epoch, position, status }: Room) => `${epoch} ${position.moves.length} ${status}`;

function EarlierGames({ room, secret }: { room: Room; secret?: string }) {
  if (room.history.length === 0) return null;
  return (
    <div>
      <h2 class="caption">{t("earlier")}</h2>
      <div class="row">
        {room.history.map(({ round, pos, you }) => (
          <a key={round} class="button small" href={roomReviewLink(room, secret, pos, you)}>
            {t("round", { round })}
          </a>
        ))}
      </div>
    </div>
  );
}

interface Props {
  room: Room;
  hosting: Hosting;
  secret?: string;
  onAnswer(room: Room): void;
  /** A watcher wants the free seat after all. */
  onJoin(): void;
}

/** A room's board, for a player or a watcher. It offers no hints. */
export function Table({ room, hosting, secret, onAnswer, onJoin }: Props) {
  const { game, you } = room;
  const moment = momentOf(room);
  const over = room.status === "over";
  const [refusal, setRefusal] = useState<{ moment: string; problem: Problem }>();
  const { played, late, refused } = useUnsentMove(room, secret);
  const position = played ? anticipate(room.position, played) : room.position;

  function act(action: Action) {
    setRefusal(undefined);
    sendAction(room, secret, action).then(onAnswer, (error) => setRefusal({ moment, problem: problemOf(error) }));
  }

  const yourTurn = room.status === "playing" && position.turn === you;
  const move = ({ last }: Position) => secret && last && postMove(room, secret, last);
  const taker = useMoveTaker(position, yourTurn ? move : undefined);
  useTicking(!!room.claim);
  useDotInTitle(!played && needsYou(room));
  const wasOver = useRef(over);
  useLayoutEffect(() => {
    if (over && !wasOver.current) playSound("end", 0.45);
    wasOver.current = over;
  }, [over]);

  const question = questionText(room);
  const ending = over ? roomEndingText(room) : "";
  // The status has room for one piece of news: the first of these that there is.
  const news = [
    refusal?.moment === moment && roomProblemText(refusal.problem),
    taker.urgent && taker.prompt,
    late && t("unsent.kept"),
    refused && `${t("unsent.refused")} ${ending || roomProblemText({ status: 409, code: refused, detail: "" })}`,
    !played && claimNews(room),
    question,
    offerNews(room),
  ].find(Boolean);
  const usual = over ? { detail: ending } : commentary(position, taker);
  // Buttons that answer a question never show without it.
  const displaced = question !== "" && news !== question;
  return (
    <div class="table">
      <GameLayout
        status={
          <Status
            game={game}
            side={over ? winnerOf(room.result) : late ? room.position.turn : position.turn}
            headline={late ? t("unsent") : headlineOf(room, position.turn)}
            long={over && headlineOf(room).length > HEADLINE_ROOM}
            waiting={!over && !yourTurn}
            {...(news ? { detail: news, notable: true } : usual)}
          />
        }
        board={<Board position={position} taker={taker} />}
        under={<Players room={room} deadline={played && !late ? "" : deadlineText(room)} />}
        explaining={displaced}
      >
        {displaced && (
          <p class="explanation question" role="alert">
            {question}
          </p>
        )}
        {you !== 0 && <Actions room={room} you={you} secret={secret} act={act} />}
        {room.status === "waiting" && (
          <Button look="primary" onClick={onJoin}>
            {t("watching.join")}
          </Button>
        )}
        {you === 0 && (
          <div class="card">
            <p>{t(room.status === "waiting" ? "watching.early" : "watching")}</p>
            <ReviewButton room={room} />
          </div>
        )}
        <div class="card">
          <MoveList position={position} />
          <EarlierGames room={room} secret={secret} />
          <div class="room-links">
            <CopyButton look="quiet small" text={roomAddress(room, hosting)}>
              {t("watchLink")}
            </CopyButton>
            {secret && <SeatLinkButton room={room} hosting={hosting} secret={secret} />}
          </div>
        </div>
      </GameLayout>
    </div>
  );
}
