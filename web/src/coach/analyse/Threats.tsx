import { gameOf } from "../../board/games";
import type { Mark } from "../../board/Marks";
import { sideName, sortCells } from "../../board/words";
import { listOf } from "../../lib/i18n";
import type { Position, Side, Threat } from "../../lib/types";
import { PieceIcon } from "../../ui/PieceIcon";
import { lineMarks, rowDots } from "../marks";
import { t } from "./texts";

function threatText({ cell, row }: Threat): string {
  if (row === undefined) return cell;
  return t(row % 2 === 1 ? "threats.odd" : "threats.even", { cell });
}

/** A threat in Four in a Row lists the discs of all its lines together, so they are parted by their slope. */
function linesOf({ cell, cells, row }: Threat): string[][] {
  function slopeTo(other: string): number {
    const across = other.charCodeAt(0) - cell.charCodeAt(0);
    if (row === undefined || across === 0) return Number.POSITIVE_INFINITY;
    return (Number(other.slice(1)) - row) / across;
  }
  // Names sort in the order in which their cells lie along a line.
  return [...new Set(cells.map(slopeTo))].map((slope) =>
    sortCells([cell, ...cells.filter((other) => slopeTo(other) === slope)]),
  );
}

/** Each threat's lines, and a faint piece on the cell that would complete it. */
export function threatMarks(position: Position): Mark[] {
  const { game, threats } = position;
  const marks = threats.flatMap((threat): Mark[] => {
    const { side, cell: at } = threat;
    const says = gameOf(game).t("threats.says", { side: sideName(game, side), cell: threatText(threat) });
    // Where both sides have a threat on one cell, the ring is one's and the piece the other's.
    const shared = threats.some((other) => other.cell === at && other.side !== side);
    const ring: Mark = { kind: "ring", at, tone: side, says };
    const piece: Mark = { kind: "ghost", at, side };
    const spot = shared ? [side === 1 ? ring : { ...piece, says }] : [piece, ring];
    return [...lineMarks(linesOf(threat), side), ...spot];
  });
  const distinct = new Map(marks.map((mark) => [JSON.stringify(mark), mark]));
  return [...rowDots(position), ...distinct.values()];
}

/** The same in words. */
export function ThreatList({ position: { game, threats } }: { position: Position }) {
  const { rows, t: own } = gameOf(game);
  return (
    <div class="threat-list small">
      {([1, 2] as Side[]).map((side) => {
        const listed = new Set(threats.filter((threat) => threat.side === side).map(threatText));
        return (
          <p key={side}>
            <PieceIcon game={game} side={side} />{" "}
            {t("threats.of", { side: sideName(game, side), list: listOf([...listed]) || t("threats.none") })}
          </p>
        );
      })}
      <p class="muted">{(!rows && own.find("threats.plain")) || own("threats.note")}</p>
    </div>
  );
}
