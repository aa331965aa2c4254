import { endingText } from "../../board/words";
import { usePosition } from "../../lib/positions";
import { reviewLink } from "../../lib/router";
import { useStore } from "../../lib/store";
import type { GameId } from "../../lib/types";
import { type Session, sessions } from "../../play/sessions";
import { headline, opponentName } from "../../play/words";
import { Icon } from "../../ui/Icon";
import { Diagram } from "../Diagram";
import { t } from "./texts";

const LISTED = 5;

function RecentGame({ session }: { session: Session }) {
  const { game, pos, level, side } = session;
  const { position, ready } = usePosition(game, pos);
  if (!ready) return null;
  return (
    <li>
      <a href={reviewLink(game, { pos, level, side })}>
        <div aria-hidden="true">
          <Diagram game={game} pos={pos} />
        </div>
        <div>
          <strong>{headline(session, position)}</strong>
          <p class="muted small">{`${opponentName(session)} · ${endingText(position)}`}</p>
        </div>
        <Icon name="forward" />
      </a>
    </li>
  );
}

/** The way back to the reviews of the games that were last finished on this device. */
export function RecentGames({ game }: { game: GameId }) {
  const finished = useStore(sessions).filter((session) => session.game === game && session.over);
  if (finished.length === 0) return null;
  return (
    <div class="card recent-games">
      <h2 class="caption">{t("recent")}</h2>
      <ul>
        {finished.slice(0, LISTED).map((session) => (
          <RecentGame key={session.id} session={session} />
        ))}
      </ul>
    </div>
  );
}
