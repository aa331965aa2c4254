import { useAnswer } from "../../lib/answers";
import type { GameId } from "../../lib/types";
import { Icon } from "../../ui/Icon";
import { isOwed, trainerLink } from "./agenda";
import { t } from "./texts";
import type { Course } from "./types";
import { useAgenda } from "./useAgenda";
import "./entry.css";

function Tile({ game, course }: { game: GameId; course: Course }) {
  const owed = useAgenda(game, course).filter(isOwed).length;
  return (
    <a class="tile trainer-entry" href={trainerLink(game)}>
      <Icon name="flag" />
      <div>
        <h2>{t("title")}</h2>
        <p class={owed > 0 ? "small owed" : "muted small"}>{owed > 0 ? t("owed", { n: owed }) : t("entry")}</p>
      </div>
      <Icon name="forward" />
    </a>
  );
}

/** The way in from the Learn screen, for a game that has a trainer. */
export function Entry({ game }: { game: GameId }) {
  const course = useAnswer<Course>(`${game}/trainer`).data;
  return course ? <Tile game={game} course={course} /> : null;
}
