import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { gameName } from "../board/words";
import { problemOf } from "../lib/api";
import { sleep } from "../lib/patience";
import { blankPosition } from "../lib/positions";
import { otherSide } from "../lib/sides";
import { useStore } from "../lib/store";
import type { Problem } from "../lib/types";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { fetchRoom, playerOf, type Room } from "./rooms";
import { dropSeat, roomLink, type Seat, seats } from "./seats";
import { t } from "./texts";
import { headlineOf, relativeTime, roomProblemText } from "./words";

const PAGE_SIZE = 8;
const REFRESH_MS = 30_000;

function useSummary({ room: id, secret }: Seat) {
  const [summary, setSummary] = useState<{ room?: Room; problem?: Problem }>({});
  useLayoutEffect(() => {
    const shown = new AbortController();
    async function keepFresh() {
      for (let first = true; ; first = false) {
        if (first || !document.hidden) setSummary({ room: await fetchRoom(id, secret, shown.signal) });
        await sleep(REFRESH_MS, shown.signal);
      }
    }
    keepFresh().catch((error) => setSummary({ problem: problemOf(error) }));
    return () => shown.abort();
  }, [id, secret]);
  return summary;
}

function GameRow({ seat }: { seat: Seat }) {
  const { room, problem } = useSummary(seat);
  const [removing, setRemoving] = useState(false);
  const game = gameName(seat.game);
  const opponent = room?.you ? playerOf(room, otherSide(room.you)).name : "";
  const title = opponent ? t("list.against", { game, name: opponent }) : game;
  const yourTurn = room?.status === "playing" && room.position.turn === room.you;
  const remove = () => dropSeat(seat.secret);
  return (
    <li>
      <a href={roomLink({ id: seat.room, game: seat.game })}>
        <div class="thumbnail" aria-hidden="true">
          <Board position={{ ...(room?.position ?? blankPosition(seat.game)), hand: undefined }} coordinates={false} />
        </div>
        <div>
          <strong>{title}</strong>
          <p class={yourTurn ? "your-turn" : "muted"}>
            {room ? headlineOf(room) : problem && roomProblemText(problem)}
          </p>
          {room && <p class="muted small">{relativeTime(Math.min(Date.parse(room.updated) - Date.now(), 0))}</p>}
        </div>
      </a>
      <Button icon="close" look="quiet icon-only" onClick={problem?.status === 404 ? remove : () => setRemoving(true)}>
        {t("list.removeOne", { title })}
      </Button>
      {removing && (
        <Confirm
          title={t("list.removeTitle")}
          action={t("list.remove")}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          {t("list.removeText")}
        </Confirm>
      )}
    </li>
  );
}

/** The rooms in which this browser holds a seat. */
export function MyGames() {
  const held = useStore(seats);
  const [count, setCount] = useState(PAGE_SIZE);
  return (
    <section class="card my-games" aria-labelledby="my-games">
      <h2 id="my-games">{t("list")}</h2>
      {held.length === 0 ? (
        <p class="muted">{t("list.empty")}</p>
      ) : (
        <ul>
          {held.slice(0, count).map((seat) => (
            <GameRow key={seat.secret} seat={seat} />
          ))}
        </ul>
      )}
      {held.length > count && <Button onClick={() => setCount(count + PAGE_SIZE)}>{t("list.more")}</Button>}
    </section>
  );
}
