import { problemText, stateText } from "../../board/words";
import { usePosition } from "../../lib/positions";
import type { GameId } from "../../lib/types";
import { Diagram } from "../Diagram";
import type { Findings, Found } from "./pasted";
import { t } from "./texts";

function labelOf({ open, positions }: Findings, { line, choice = "" }: Found, index: number): string {
  if (open === "first") return t("found.first", { mark: t.find(`found.${choice}`) ?? choice.toUpperCase() });
  if (open === "column") return t("found.column", { n: choice });
  if (open === "zero_based") return t("found.from", { n: choice === "true" ? 0 : 1 });
  if (line === 0) return t("found.whole");
  const sharesLine = positions.filter((other) => other.line === line).length > 1;
  return sharesLine ? t("found.position", { n: index + 1 }) : t("found.line", { n: line });
}

function Candidate({ game, found, label, onPick }: { game: GameId; found: Found; label: string; onPick(): void }) {
  const { position, ready } = usePosition(game, found.pos);
  return (
    <button type="button" class="found" onClick={onPick}>
      <strong>{label}</strong>
      <Diagram game={game} pos={found.pos} />
      <span class="muted small">{ready ? stateText(position) : "\u00a0"}</span>
    </button>
  );
}

interface Props {
  game: GameId;
  findings: Findings;
  onPick(found: Found): void;
}

/** Shows the boards that a text may mean, or the several that it holds, and asks which. */
export function FindingsList({ game, findings, onPick }: Props) {
  const { open, positions, more, refused = [] } = findings;
  const [first] = refused;
  return (
    <div class="findings">
      <p role="status">{t(open ? `found.ask.${open}` : "found.ask")}</p>
      <div class="found-list">
        {positions.map((found, index) => (
          <Candidate
            key={index}
            game={game}
            found={found}
            label={labelOf(findings, found, index)}
            onPick={() => onPick(found)}
          />
        ))}
      </div>
      {more && <p class="muted small">{t("found.more")}</p>}
      {first && (
        <p class="paste-problem small">
          {t("found.refused", { n: first.line, cause: problemText({ ...first.problem, subject: game }) })}
        </p>
      )}
    </div>
  );
}
