import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { EMPTY_DRAFT, type MoveTaker } from "../../board/draft";
import { problemText, sideName, stateText } from "../../board/words";
import { blankPosition, START, usePosition } from "../../lib/positions";
import type { Route } from "../../lib/router";
import { winnerOf } from "../../lib/sides";
import { useStore } from "../../lib/store";
import type { GameId, Side } from "../../lib/types";
import { useKeys } from "../../lib/useKeys";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { GameLayout, Status } from "../../ui/GameLayout";
import { PieceIcon } from "../../ui/PieceIcon";
import { useTroubleText } from "../../ui/trouble";
import { boardLink } from "../links";
import { type Diagnosis, faultMarks, faultText, useDiagnosis } from "./diagnosis";
import { cellsOf, draftOf, drafts, isEmpty, type Pieces, replace, setTurn, swapColours, toggle, undo } from "./draft";
import { t } from "./texts";
import "./setup.css";

const SIDES: Side[] = [1, 2];

function Verdict({ game, diagnosis, empty }: { game: GameId; diagnosis?: Diagnosis; empty: boolean }) {
  if (empty || !diagnosis) return <Status game={game} headline={t("title")} detail={t("prompt")} />;
  const { faults, turn = 1, result = "ongoing", unreachable, either_turn } = diagnosis;
  const [fault] = faults;
  if (fault) return <Status game={game} headline={t("unfinished")} detail={faultText(game, fault)} />;
  return (
    <Status
      game={game}
      side={result === "ongoing" ? turn : winnerOf(result)}
      headline={stateText({ game, turn, result })}
      detail={t(unreachable ? "unreachable" : either_turn ? "eitherTurn" : "ready")}
      notable={unreachable}
    />
  );
}

/** Offers the position that the analysis board showed. It replaces the work only when asked, and can be undone. */
function CopyOffer({ game, pos, pieces }: { game: GameId; pos: string; pieces: Pieces }) {
  const { position, ready } = usePosition(game, pos);
  const differs = SIDES.some((side) => cellsOf(pieces, side).join() !== cellsOf(position.pieces, side).join());
  if (!ready || isEmpty(position.pieces)) return null;
  return (
    <Button unavailable={!differs} onClick={() => replace(game, position.pieces, position.turn)}>
      {t("copy")}
    </Button>
  );
}

/** A board on which the pieces are put down in any order, to be analysed once they make a position. */
export function Setup({ route }: { route: Route }) {
  const { game } = route;
  const draft = draftOf(useStore(drafts), game);
  const { pieces } = draft;
  const [side, setSide] = useState<Side>(1);
  const [said, say] = useState("");
  const { diagnosis, current, problem } = useDiagnosis(game, draft);
  const stale = !!useTroubleText() && !current;
  const empty = isEmpty(pieces);
  const names = { first: sideName(game, 1), second: sideName(game, 2) };

  const taker: MoveTaker = {
    enabled: true,
    anyCell: true,
    draft: EMPTY_DRAFT,
    targets: [],
    prompt: "",
    urgent: false,
    pick(cell) {
      const removes = pieces[cell] === side;
      toggle(game, cell, side);
      say(t(removes ? "said.removed" : "said.placed", { cell, side: sideName(game, side) }));
    },
    cancel() {},
  };

  useKeys((event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const commanded = event.ctrlKey || event.metaKey;
    if (!commanded && (event.key === "1" || event.key === "2")) setSide(event.key === "1" ? 1 : 2);
    if (commanded && event.code === "KeyZ" && !event.shiftKey) undo(game);
  });

  const shown = stale ? undefined : diagnosis;
  const link = current && shown?.pos ? boardLink(game, { ...shown, pos: shown.pos }) : undefined;
  return (
    <div class="setup">
      <GameLayout
        status={<Verdict game={game} diagnosis={shown} empty={empty} />}
        board={
          <Board
            position={{ ...blankPosition(game), pieces }}
            taker={taker}
            marks={shown && faultMarks(shown)}
            coordinates
          />
        }
        under={
          <div class="setup-tools">
            <Choice<Side>
              legend={t("colour")}
              value={side}
              onChange={setSide}
              options={SIDES.map((value) => ({
                value,
                name: t("colour.count", { side: sideName(game, value), n: cellsOf(pieces, value).length }),
                label: (
                  <>
                    <PieceIcon game={game} side={value} />
                    {cellsOf(pieces, value).length}
                  </>
                ),
              }))}
            />
            <Button icon="undo" look="icon-only" unavailable={draft.earlier.length === 0} onClick={() => undo(game)}>
              {t("undo")}
            </Button>
            <Button look="primary" unavailable href={link}>
              {t("analyse")}
            </Button>
          </div>
        }
      >
        {shown?.either_turn && (
          <div class="card">
            <Choice
              legend={t("turn")}
              value={draft.turn}
              onChange={(turn) => setTurn(game, turn)}
              options={SIDES.map((value) => ({ value, label: sideName(game, value) }))}
            />
          </div>
        )}
        {(problem || !!shown?.faults.length) && (
          <div class="card setup-faults">
            <h2>{t("faults")}</h2>
            <ul>
              {problem && <li>{problemText(problem)}</li>}
              {shown?.faults.map((fault) => (
                <li key={`${fault.code} ${fault.side}`}>{faultText(game, fault)}</li>
              ))}
            </ul>
            {shown?.swappable && <p class="small">{t("swappable", names)}</p>}
          </div>
        )}
        <div class="card">
          <p class="small">{t("help", names)}</p>
          <div class="row">
            <Button icon="swap" unavailable={empty} onClick={() => swapColours(game)}>
              {t("swap")}
            </Button>
            <Button icon="new" unavailable={empty} onClick={() => replace(game, {}, 1)}>
              {t("clear")}
            </Button>
            <CopyOffer game={game} pos={route.params.pos ?? START} pieces={pieces} />
          </div>
          <p class="muted small setup-keys">{t("keys")}</p>
        </div>
        <p class="visually-hidden" aria-live="polite">
          {said}
        </p>
      </GameLayout>
    </div>
  );
}
