import type { Route } from "../lib/router";
import { Button } from "../ui/Button";
import "./bar.css";
import { claimNews, needsYou, offerNews, questionText } from "./news";
import { linkToSeat, roomLink, secretFor } from "./seats";
import { t } from "./texts";
import { useTicking } from "./time";
import { useDotInTitle, useRoom } from "./useRoom";
import { headlineOf } from "./words";

/** Stands above the review of a room's game: what is happening in the room, and the way back to it. */
export function RoomBar({ route, id }: { route: Route; id: string }) {
  const { game } = route;
  const secret = secretFor(route);
  const { room } = useRoom(id, secret);
  const needed = !!room && needsYou(room);
  useTicking(!!room?.claim);
  useDotInTitle(needed);
  const state = room?.status === "playing" ? headlineOf(room) : "";
  return (
    <div class={needed ? "room-bar needed" : "room-bar"}>
      <Button
        icon="back"
        look={needed ? "primary small" : "small"}
        href={secret ? linkToSeat({ room: id, game, secret }) : roomLink({ id, game })}
      >
        {t("backToGame")}
      </Button>
      <p aria-live="polite">{room && (claimNews(room) || questionText(room) || offerNews(room) || state)}</p>
    </div>
  );
}
