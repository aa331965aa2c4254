import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { href, mirrorInAddress, navigate, type Route } from "../lib/router";
import { useStore } from "../lib/store";
import { useWork } from "../lib/useWork";
import { t as common } from "../texts";
import { Button } from "../ui/Button";
import { Message } from "../ui/GameLayout";
import "./friend.css";
import { type Choice, Invitation, Invite } from "./Invite";
import { MyGames } from "./MyGames";
import { NewRoom } from "./NewRoom";
import { outbox } from "./outbox";
import { fetchHosting, type Hosting } from "./rooms";
import { dropSeat, keepSeat, roomLink, seats, secretFor } from "./seats";
import { Table } from "./Table";
import { t } from "./texts";
import { useRoom } from "./useRoom";
import { roomProblemText } from "./words";

interface RoomProps {
  route: Route;
  id: string;
  secret?: string;
  hosting: Hosting;
}

/** Until the room arrives there is no board to show, but a move that waits to be sent must not seem lost. */
function Loading({ secret }: { secret?: string }) {
  const waiting = useStore(outbox).some((move) => move.secret === secret && !move.refused);
  return waiting ? (
    <Message title={t("unsent")}>
      <p>{t("unsent.kept")}</p>
    </Message>
  ) : null;
}

function RoomScreen({ route, id, secret, hosting }: RoomProps) {
  const { room, problem, applyAnswer, retry } = useRoom(id, secret);
  const [choice, setChoice] = useState<Choice>();
  const game = room?.game;
  const seated = !!room?.you;

  useLayoutEffect(() => {
    // The address bar is what people copy, so a seat link's secret must not stay in it.
    const link = roomLink({ id, game: game ?? route.game });
    if (game && game !== route.game) navigate(link, { state: { seat: secret }, replace: true });
    else mirrorInAddress(link, { seat: secret });
    if (game && seated && secret) keepSeat({ room: id, game, secret });
  }, [route, id, secret, game, seated]);

  useLayoutEffect(() => {
    // A stored seat that the server doesn't know is left from an acceptance that never arrived.
    if (problem?.code !== "not_seated" || !secret || !seats.get().some((seat) => seat.secret === secret)) return;
    dropSeat(secret);
    navigate(roomLink({ id, game: route.game }), { replace: true });
  }, [problem]);

  if (problem) {
    return (
      <Message title={t("refused")}>
        <p>{roomProblemText(problem)}</p>
        <Button look="primary" href={href("friend", { game: route.game })}>
          {t("toLobby")}
        </Button>
        <Button onClick={retry}>{common("retry")}</Button>
      </Message>
    );
  }
  if (!room) return <Loading secret={secret} />;
  if (room.status === "waiting" && seated && secret) return <Invite room={room} hosting={hosting} secret={secret} />;
  // The room's news of an acceptance can come before the answer that gives the seat.
  if (!seated && (choice === "accept" || (room.status === "waiting" && !choice))) {
    return <Invitation room={room} hosting={hosting} onChoice={setChoice} />;
  }
  return (
    <Table room={room} hosting={hosting} secret={secret} onAnswer={applyAnswer} onJoin={() => setChoice(undefined)} />
  );
}

/** Playing a friend by link: a room when the link names one, and otherwise the way to start one. */
export function Friend({ route }: { route: Route }) {
  const secret = useMemo(() => secretFor(route), [route]);
  const held = useStore(seats);
  const id = route.params.room;
  const {
    data: hosting,
    problem,
    retry,
  } = useWork("hosting", (signal) => fetchHosting(!!id || held.length > 0, signal));

  if (problem || hosting?.rooms === false) {
    return (
      <Message title={t("unavailable")}>
        <p>{problem ? roomProblemText(problem) : t("error.rooms_unavailable")}</p>
        <Button onClick={retry}>{common("retry")}</Button>
      </Message>
    );
  }
  if (!hosting) return <Loading secret={secret} />;
  if (id) return <RoomScreen key={`${id} ${secret}`} route={route} id={id} secret={secret} hosting={hosting} />;
  return (
    <div class="page lobby">
      <NewRoom game={route.game} hosting={hosting} />
      <MyGames held={held} />
    </div>
  );
}
