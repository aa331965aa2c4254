import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { gameName } from "../board/words";
import { blankPosition } from "../lib/positions";
import { otherSide } from "../lib/sides";
import { useStore } from "../lib/store";
import { Button } from "../ui/Button";
import { PieceIcon } from "../ui/PieceIcon";
import { claimNews, needsYou, questionText } from "./news";
import { isOnItsWay, outbox, type UnsentMove } from "./outbox";
import { RemoveSeat } from "./RemoveSeat";
import { playerOf } from "./rooms";
import { dropSeat, linkToSeat, type Seat } from "./seats";
import { t } from "./texts";
import { ago } from "./time";
import { type Summary, useSummaries } from "./useSummaries";
import { headlineOf, roomProblemText } from "./words";

const PAGE_SIZE = 8;

interface Row extends Summary {
  seat: Seat;
  unsent?: UnsentMove;
}

const isSending = ({ room, unsent }: Row) => !!unsent && (room ? isOnItsWay(unsent, room) : !unsent.refused);

const isUrgent = (row: Row) => !!row.unsent || (!!row.room && needsYou(row.room));

function stateOf(row: Row): string {
  const { room, problem } = row;
  if (problem) return roomProblemText(problem);
  return isSending(row) ? t("unsent") : room ? headlineOf(room) : "";
}

function GameRow(row: Row) {
  const { seat, room, problem, unsent } = row;
  const [removing, setRemoving] = useState(false);
  const game = gameName(seat.game);
  const opponent = room?.you ? playerOf(room, otherSide(room.you)).name : "";
  const title = opponent ? t("list.against", { game, name: opponent }) : game;
  const news = [unsent?.refused && t("unsent.refused"), room && claimNews(room), room && questionText(room)];
  const remove = problem?.code === "no_such_room" ? () => dropSeat(seat.secret) : () => setRemoving(true);
  return (
    <li>
      <a href={linkToSeat(seat)}>
        <div class="thumbnail" aria-hidden="true">
          <Board position={{ ...(room?.position ?? blankPosition(seat.game)), hand: undefined }} coordinates={false} />
        </div>
        <div>
          <strong>
            {!!room?.you && <PieceIcon game={seat.game} side={room.you} />} {title}
          </strong>
          <p class={isUrgent(row) && !news.some(Boolean) ? "needs-you" : "muted"}>{stateOf(row)}</p>
          <p class="needs-you">{news.filter(Boolean).join(" ")}</p>
          {room && <p class="muted small">{ago(room.updated)}</p>}
        </div>
      </a>
      {/* A room that has not loaded yet may be an invitation, which would need cancelling. */}
      <Button icon="close" look="quiet icon-only" unavailable={!room && !problem} onClick={remove}>
        {t("list.removeOne", { title })}
      </Button>
      {removing && <RemoveSeat secret={seat.secret} room={room} onClose={() => setRemoving(false)} />}
    </li>
  );
}

/** The rooms in which this browser holds a seat. Those that need the player come first, and are never folded away. */
export function MyGames({ held }: { held: Seat[] }) {
  const summaries = useSummaries(held);
  const moves = useStore(outbox);
  const [asked, setAsked] = useState(PAGE_SIZE);
  const rows = held.map((seat) => ({
    seat,
    ...summaries.get(seat.secret),
    unsent: moves.find(({ secret }) => secret === seat.secret),
  }));
  rows.sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)));
  const count = Math.max(asked, rows.filter(isUrgent).length);
  return (
    <section class={held.length > 0 ? "card my-games filled" : "card my-games"} aria-labelledby="my-games">
      <h2 id="my-games">{t("list")}</h2>
      {held.length === 0 ? (
        <p class="muted">{t("list.empty")}</p>
      ) : (
        <ul>
          {rows.slice(0, count).map((row) => (
            <GameRow key={row.seat.secret} {...row} />
          ))}
        </ul>
      )}
      {held.length > count && <Button onClick={() => setAsked(count + PAGE_SIZE)}>{t("list.more")}</Button>}
    </section>
  );
}
