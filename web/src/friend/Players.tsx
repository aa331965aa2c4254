import { otherSide } from "../lib/sides";
import type { Side } from "../lib/types";
import { t as common } from "../texts";
import { Versus } from "../ui/Versus";
import { playerOf, type Room } from "./rooms";
import { t } from "./texts";
import { nameOf, subjectOf } from "./words";

/** The score, who is here, and the `deadline` for the move. */
export function Players({ room, deadline }: { room: Room; deadline: string }) {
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
      <p role="timer">{deadline}</p>
    </Versus>
  );
}
