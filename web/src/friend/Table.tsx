import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { commentary } from "../board/commentary";
import { useMoveTaker } from "../board/useMoveTaker";
import { problemOf } from "../lib/api";
import { reviewLink } from "../lib/router";
import { otherSide, winnerOf } from "../lib/sides";
import { playSound } from "../lib/sound";
import type { Position, Problem, Side } from "../lib/types";
import { t as common } from "../texts";
import { CopyButton } from "../ui/CopyButton";
import { GameLayout, Status } from "../ui/GameLayout";
import { MoveList } from "../ui/MoveList";
import { Versus } from "../ui/Versus";
import { Actions, Claim, ReviewButton } from "./Actions";
import { SeatLinkButton } from "./Links";
import { type Action, type Hosting, playerOf, type Room, sendToRoom } from "./rooms";
import { roomAddress } from "./seats";
import { t } from "./texts";
import { headlineOf, nameOf, roomEndingText, roomProblemText, subjectOf } from "./words";

/** Names a moment in a room's games. Whatever was said or sent about one is dropped at the next. */
const momentOf = ({ epoch, position, status }: Room) => `${epoch} ${position.moves.length} ${status}`;

function Players({ room }: { room: Room }) {
  const home = room.you || 1;
  const contestant = (side: Side) => ({
    side,
    name: side === room.you ? common("score.you") : <bdi>{nameOf(room, side)}</bdi>,
    wins: playerOf(room, side).wins,
  });
  const others = room.players.filter(({ side, joined }) => joined && side !== room.you);
  return (
    <Versus game={room.game} label={common("score")} left={contestant(home)} right={contestant(otherSide(home))}>
      <span class="presences" aria-live="polite">
        {others.map(({ side, connected }) => (
          <span key={side} class={connected ? "presence connected" : "presence"}>
            {t(connected ? "connected" : "away", { name: subjectOf(room, side) })}
          </span>
        ))}
      </span>
      {room.draws > 0 && <span>{common("score.draws", { n: room.draws })}</span>}
      {room.watchers > 0 && <span>{t("watchers", { n: room.watchers })}</span>}
    </Versus>
  );
}

function EarlierGames({ room }: { room: Room }) {
  if (room.history.length === 0) return null;
  return (
    <div>
      <h2 class="caption">{t("earlier")}</h2>
      <div class="row">
        {room.history.map(({ round, pos, you }) => (
          <a key={round} class="button small" href={reviewLink(room.game, { pos, side: you || undefined })}>
            {t("round", { round })}
          </a>
        ))}
      </div>
    </div>
  );
}

/** An open offer, or the refusal of the viewer's last one, in words. */
function useOfferNews(room: Room, withdrawn: { current: boolean }): string {
  const moment = momentOf(room);
  const asked = useRef("");
  const { offer } = room;
  if (offer) asked.current = offer.side === room.you ? moment : "";
  if (offer && offer.side === room.you) return t(`offer.${offer.kind}.sent`);
  if (offer) return t(`offer.${offer.kind}.received`, { name: subjectOf(room, offer.side) });
  return asked.current === moment && !withdrawn.current ? t("offer.declined") : "";
}

/** Puts a dot in the tab's title while it is the viewer's turn, for those who wait in another tab. */
function useTurnInTitle(yourTurn: boolean) {
  useLayoutEffect(() => {
    if (!yourTurn) return undefined;
    document.title = `● ${document.title}`;
    return () => {
      document.title = document.title.replace("● ", "");
    };
  }, [yourTurn]);
}

interface Props {
  room: Room;
  hosting: Hosting;
  secret?: string;
  onAnswer(room: Room): void;
}

/** A room's board, for a player or a watcher. It offers no hints. */
export function Table({ room, hosting, secret, onAnswer }: Props) {
  const { game, you, claim } = room;
  const moment = momentOf(room);
  const over = room.status === "over";
  const [sent, setSent] = useState<{ moment: string; next?: Position; problem?: Problem }>();
  const { next, problem } = sent?.moment === moment ? sent : { next: undefined, problem: undefined };
  const position = next ?? room.position;
  const withdrawn = useRef(false);

  function send(what: Action | { move: string }, shownAtOnce = next) {
    if ("action" in what) withdrawn.current = what.action === "decline";
    setSent({ moment, next: shownAtOnce });
    sendToRoom(room, secret, what).then(onAnswer, (error) => setSent({ moment, problem: problemOf(error) }));
  }

  const yourTurn = room.status === "playing" && position.turn === you;
  const taker = useMoveTaker(position, yourTurn ? (after, move) => send({ move }, after) : undefined);
  useTurnInTitle(yourTurn);
  const wasOver = useRef(over);
  useLayoutEffect(() => {
    if (over && !wasOver.current) playSound("end", 0.45);
    wasOver.current = over;
  }, [over]);

  const offerNews = useOfferNews(room, withdrawn);
  const news = problem ? roomProblemText(problem) : !taker.urgent && offerNews;
  const usual = over ? { detail: roomEndingText(room) } : commentary(position, taker);
  return (
    <GameLayout
      status={
        <Status
          game={game}
          side={over ? winnerOf(room.result) : position.turn}
          headline={headlineOf(room, position.turn)}
          waiting={!over && !yourTurn}
          {...(news ? { detail: news, notable: true } : usual)}
        />
      }
      board={<Board position={position} taker={taker} />}
      under={<Players room={room} />}
    >
      {you !== 0 && <Actions room={room} you={you} act={send} />}
      {you !== 0 && claim?.side === you && <Claim room={room} you={you} act={send} wait={claim.in_ms} />}
      {you === 0 && (
        <div class="card">
          <p>{t(room.status === "waiting" ? "watching.early" : "watching")}</p>
          <ReviewButton room={room} />
        </div>
      )}
      <div class="card">
        <MoveList position={position} />
        <EarlierGames room={room} />
        <div class="room-links">
          <CopyButton look="quiet small" text={roomAddress(room, hosting)}>
            {t("watchLink")}
          </CopyButton>
          {secret && <SeatLinkButton room={room} hosting={hosting} secret={secret} />}
        </div>
      </div>
    </GameLayout>
  );
}
