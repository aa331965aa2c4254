import { useLevels, useRoster } from "../board/levels";
import { levelName, levelSummary } from "../board/words";
import type { GameId } from "../lib/types";
import { t } from "../texts";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { MATCH_ME } from "./sessions";

interface Props {
  game: GameId;
  level: string;
  /** Offer Match me as well. */
  matching?: boolean;
  onChange(level: string): void;
}

/** The rungs are one list, which a phone shows in its own picker. */
function LadderChoice({ game, level, matching, onChange }: Props) {
  const { rungs = [], ratings } = useRoster(game) ?? {};
  if (rungs.length === 0) return null;
  const onRung = rungs.includes(level);
  return (
    <div class="segments ladder">
      {matching && ratings && (
        <button
          type="button"
          aria-pressed={level === MATCH_ME}
          onClick={() => level === MATCH_ME || onChange(MATCH_ME)}
        >
          {levelName(MATCH_ME)}
        </button>
      )}
      <div class={onRung ? "picker chosen" : "picker"}>
        <span aria-hidden="true">{onRung ? levelName(level) : t("ladder.rungs", { n: rungs.length })}</span>
        <Icon name="forward" />
        <select
          aria-label={t("ladder")}
          value={onRung ? level : ""}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {!onRung && <option value="">{t("ladder.pick")}</option>}
          {rungs.map((rung) => (
            <option key={rung} value={rung}>
              {[levelName(rung), ratings?.levels[rung]?.rating].filter(Boolean).join(" · ")}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

/** A choice among the opponents that the server has for a game: the named levels, and under them the ladder. */
export function LevelChoice(props: Props) {
  const options = useLevels(props.game).map((value) => {
    const numbered = /^\d+$/.test(value);
    return { value, label: numbered ? value : levelName(value), name: levelName(value) };
  });
  return (
    <Choice legend={t("play.level")} value={props.level} options={options} onChange={props.onChange}>
      <LadderChoice {...props} />
    </Choice>
  );
}

/** The rungs below this one may miss a win or a block on the move. */
const FIRST_ALERT_RUNG = 4;
const MIDDLE_BANDS = ["steady", "planning", "strong"] as const;

function bandOf(rung: number, top: number) {
  if (rung === top) return "top";
  if (rung < FIRST_ALERT_RUNG) return "careless";
  return (
    MIDDLE_BANDS[Math.floor((MIDDLE_BANDS.length * (rung - FIRST_ALERT_RUNG)) / (top - FIRST_ALERT_RUNG))] ?? "strong"
  );
}

/** One sentence on how a level plays. */
export function useLevelSummary(game: GameId, level: string): string {
  const { rungs = [], ratings } = useRoster(game) ?? {};
  if (!rungs.includes(level)) return levelSummary(game, level);
  const rating = ratings?.levels[level]?.rating;
  const manner = t(`rung.${bandOf(rungs.indexOf(level) + 1, rungs.length)}`);
  return rating === undefined ? manner : t("rung.summary", { rating, manner });
}
