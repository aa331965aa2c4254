import type { ComponentChildren } from "preact";
import { standardOf } from "../board/games";
import { levelName } from "../board/words";
import { href } from "../lib/router";
import { prefersReducedMotion } from "../lib/settings";
import type { GameId, Side } from "../lib/types";
import { t } from "../texts";
import { Choice, Switch } from "../ui/Choice";
import { PieceIcon } from "../ui/PieceIcon";
import { LevelChoice, useLevelSummary } from "./LevelChoice";
import { MATCH_ME, type Session, TWO_PLAYERS } from "./sessions";

const orderName = (side: Side) => t(side === 1 ? "play.first" : "play.second");

/** The two sides, as options of a Choice. */
export const sideOptions = (game: GameId, name: (side: Side) => string = orderName) =>
  ([1, 2] as Side[]).map((value) => ({
    value,
    label: (
      <>
        <PieceIcon game={game} side={value} />
        {name(value)}
      </>
    ),
  }));

/** Brings the choice of opponent into view: on a small phone it is below the fold. */
export function showOpponent() {
  const card = document.getElementById("opponent");
  card
    ?.querySelector<HTMLElement>('[aria-pressed="true"], .chosen select, [aria-checked="true"]')
    ?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

interface Props {
  session: Session;
  /** The level to go back to after a game for two. */
  usualLevel: string;
  onLevel(level: string): void;
  onSide(side: Side): void;
  children?: ComponentChildren;
}

export function Opponent({ session: { game, level, side, matched }, usualLevel, onLevel, onSide, children }: Props) {
  const two = level === TWO_PLAYERS;
  let summary = useLevelSummary(game, level);
  if (two) summary = t("play.twoSummary");
  if (matched) summary = t("play.matchSummary", { level: levelName(level) });
  return (
    <div class="card" id="opponent">
      <div>
        <LevelChoice game={game} level={matched ? MATCH_ME : level} matching onChange={onLevel} />
        <p class="summary muted small">
          {summary}{" "}
          {level === "perfect" && game === standardOf(game) && (
            <a class="text-button" href={href("train", { game })}>
              {t("play.train")}
            </a>
          )}
        </p>
      </div>
      {!two && !matched && (
        <Choice legend={t("play.side")} value={side} options={sideOptions(game)} onChange={onSide} />
      )}
      <Switch label={t("play.two")} on={two} onChange={(on) => onLevel(on ? TWO_PLAYERS : usualLevel)} />
      {children}
    </div>
  );
}
