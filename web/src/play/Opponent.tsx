import { useLevels } from "../board/levels";
import { levelName, levelSummary } from "../board/words";
import { prefersReducedMotion } from "../lib/settings";
import type { GameId, Side } from "../lib/types";
import { t } from "../texts";
import { Choice, Switch } from "../ui/Choice";
import { PieceIcon } from "../ui/PieceIcon";
import { type Session, TWO_PLAYERS } from "./sessions";

/** A choice among the levels that the server has for a game. */
export function LevelChoice({ game, level, onChange }: { game: GameId; level: string; onChange(level: string): void }) {
  const options = useLevels(game).map((value) => {
    const numbered = /^\d+$/.test(value);
    return { value, label: numbered ? value : levelName(value), name: levelName(value) };
  });
  return <Choice legend={t("play.level")} value={level} options={options} onChange={onChange} />;
}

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
  card?.querySelector<HTMLElement>('[aria-pressed="true"], [aria-checked="true"]')?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

interface Props {
  session: Session;
  /** The level to go back to after a game for two. */
  usualLevel: string;
  onLevel(level: string): void;
  onSide(side: Side): void;
}

export function Opponent({ session: { game, level, side }, usualLevel, onLevel, onSide }: Props) {
  const two = level === TWO_PLAYERS;
  return (
    <div class="card" id="opponent">
      <div>
        <LevelChoice game={game} level={level} onChange={onLevel} />
        <p class="summary muted small">{two ? t("play.twoSummary") : levelSummary(game, level)}</p>
      </div>
      {!two && <Choice legend={t("play.side")} value={side} options={sideOptions(game)} onChange={onSide} />}
      <Switch label={t("play.two")} on={two} onChange={(on) => onLevel(on ? TWO_PLAYERS : usualLevel)} />
    </div>
  );
}
