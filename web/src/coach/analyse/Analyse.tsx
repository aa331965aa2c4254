import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { commentary } from "../../board/commentary";
import { gameOf } from "../../board/games";
import { useMoveTaker } from "../../board/useMoveTaker";
import { stateText } from "../../board/words";
import { useAnswer } from "../../lib/answers";
import { posAfter, posAt, usePosition } from "../../lib/positions";
import { type Route, reviewLink } from "../../lib/router";
import { winnerOf } from "../../lib/sides";
import { useStore } from "../../lib/store";
import type { Position } from "../../lib/types";
import { ShareButton } from "../../play/share/ShareButton";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Choice";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Status } from "../../ui/GameLayout";
import { Icon } from "../../ui/Icon";
import { CoachLayout } from "../CoachLayout";
import { Exactness } from "../estimate/Precision";
import { type Either, type EstimatedAnalysis, type Opinion, tellApart } from "../estimate/types";
import { guessText } from "../estimate/words";
import { changeText, Explanation, VerdictHeading } from "../explain/Explanation";
import { GameMoves } from "../GameMoves";
import { analyseLink, setupLink } from "../links";
import { reasonMarks } from "../marks";
import { Stepper } from "../Stepper";
import { Trouble } from "../Trouble";
import { t as coach } from "../texts";
import type { Analysis, Judgement, Reason } from "../types";
import { useVariation, type Viewer } from "../useVariation";
import { VariationStatus } from "../VariationStatus";
import { outlookText } from "../values";
import { BoardOrigin, guessedMoves } from "./BoardOrigin";
import { Candidates } from "./Candidates";
import { listedMoves, valueMarks } from "./choices";
import { EstimateNote, estimateMarks } from "./Estimates";
import { OpeningName } from "./OpeningName";
import { PasteForm } from "./PasteForm";
import { PlanCard } from "./PlanCard";
import { PlayOn } from "./PlayOn";
import { openPasted, type Pasted } from "./pasted";
import { RecentGames } from "./RecentGames";
import { ThreatList, threatMarks } from "./Threats";
import { t } from "./texts";
import { useLine } from "./useLine";
import { usePasting } from "./usePasting";
import { view } from "./view";
import "./analyse.css";

const SETUP_ICON = "M4 4h16v16H4zM4 12h16M12 4v16M8 16h.01M16 16h.01M16 8h.01";
const PASTE_ICON = "M9 3.5h6v4H9zM15 5.5h3.5v15h-13v-15H9M9 12h6M9 16h4";

interface LastMoveProps {
  game: Position;
  count: number;
  viewer: Viewer;
  /** The plan that the move set up has a card of its own. */
  planShown: boolean;
}

/** The verdict on the last move of `game`. */
function LastMove({ game: played, count, viewer, planShown }: LastMoveProps) {
  const { game, moves } = played;
  const from = posAt(played, count - 1);
  const answer = useAnswer<Either<Judgement, Opinion>>(`${game}/explain`, { pos: from, move: moves[count - 1] });
  const { exact, estimate } = tellApart<Judgement, Opinion>(answer.data);
  const repeats = ({ plan, path }: Reason) => planShown && plan && path.join() === exact?.move;
  const judgement = exact ? { ...exact, reasons: exact.reasons.filter((one) => !repeats(one)) } : estimate;
  return (
    <div class="card last-move-card">
      {judgement && (
        <>
          <div>
            <VerdictHeading game={game} judgement={judgement} />
            <p class="muted small">{changeText(game, judgement)}</p>
          </div>
          <Explanation game={game} from={from} judgement={judgement} viewer={viewer} />
        </>
      )}
      {!judgement && !answer.problem && <p class="muted small">{coach("thinking")}</p>}
      <Trouble {...answer} />
    </div>
  );
}

/** A board on which both sides move, with the value of every move. */
export function Analyse({ route }: { route: Route }) {
  const { game } = route;
  const shows = useStore(view);
  const line = useLine(route);
  const { whole, count } = line;
  const viewer = useVariation(game, line.here);
  const { position, ready, variation } = viewer;
  const home = usePosition(game, line.here);
  const taker = useMoveTaker(position, ready && whole.ready ? (_, move) => line.play(position, move) : undefined);

  const [dialog, setDialog] = useState<Pasted | "play">();
  const closeDialog = () => setDialog(undefined);
  useLayoutEffect(closeDialog, [route]);
  usePasting(async (offered, signal) => {
    // The form, once it is there, takes what is dropped.
    const unopened = document.querySelector(".paste") ? undefined : await openPasted({ game, ...offered }, signal);
    if (unopened && !signal.aborted) setDialog(unopened);
  }, game);
  const guessed = guessedMoves(whole.position, route.params.order);

  const over = position.result !== "ongoing";
  const wanted = shows.values && home.ready && home.position.result === "ongoing";
  const answer = useAnswer<Either<Analysis, EstimatedAnalysis>>(wanted && `${game}/analysis`, {
    pos: home.position.pos,
  });
  const found = tellApart<Analysis, EstimatedAnalysis>(answer.data);
  const analysis = variation ? undefined : found.exact;
  const estimate = variation ? undefined : found.estimate;
  const analysing = wanted && !variation && !answer.data && !answer.problem;
  const planned = found.exact?.plan;
  const standing = planned?.path.length === 0 ? planned : undefined;

  if (whole.problem) {
    return (
      <div class="card paste-page">
        <h2>{shell("play.refused")}</h2>
        <PasteForm key={line.pos} initial={{ game, text: line.pos, problem: whole.problem }} />
      </div>
    );
  }

  const comment = commentary(position, taker);
  let { detail } = comment;
  if (!comment.notable && analysis) detail = outlookText(game, position.turn, analysis.value);
  if (!comment.notable && estimate) detail = guessText(game, position.turn, estimate);
  if (!comment.notable && analysing) detail = t("analysing");
  const side = over ? winnerOf(position.result) : position.turn;
  if (!comment.notable && count < guessed) detail = t("order.short");
  // The threats have the board while they are asked for.
  const drawn = shows.threats ? undefined : standing;
  const marks = [
    ...(shows.threats && !over && !taker.draft.option ? threatMarks(position) : []),
    ...(analysis && drawn ? reasonMarks(drawn, position) : []),
    ...(analysis ? valueMarks(position, taker.draft, analysis) : viewer.marks),
    ...(estimate ? estimateMarks(estimate) : []),
  ];

  return (
    <CoachLayout
      name="analyse"
      viewer={viewer}
      tone={variation && "hint"}
      status={
        variation && !taker.urgent ? (
          <VariationStatus viewer={viewer} />
        ) : (
          <Status
            game={game}
            side={side}
            headline={stateText(position)}
            {...comment}
            detail={detail}
            waiting={analysing}
          />
        )
      }
      board={<Board position={position} taker={taker} marks={marks} coordinates leaveArrows />}
      under={<Stepper viewer={viewer} steps={line} />}
    >
      <div class="toolbar">
        <Button icon="new" href={analyseLink(game)}>
          {t("clear")}
        </Button>
        <button type="button" class="button" onClick={() => setDialog({ game, text: "" })}>
          <Icon path={PASTE_ICON} />
          {t("paste")}
        </button>
        <a class="button" href={setupLink(game, position.pos)}>
          <Icon path={SETUP_ICON} />
          {t("setUp")}
        </a>
        <Button icon="play" unavailable={over} onClick={() => setDialog("play")}>
          {t("playOn")}
        </Button>
        <Button
          icon="review"
          unavailable
          href={line.total > 0 && guessed === 0 ? reviewLink(game, { pos: whole.position.pos }) : undefined}
        >
          {shell("play.review")}
        </Button>
      </div>
      <Trouble {...answer} />
      {found.estimate && whole.ready && <EstimateNote played={whole.position} count={count} />}
      {whole.ready && <BoardOrigin position={whole.position} guessed={guessed} />}
      <OpeningName position={home.position} viewer={viewer} />
      {planned && <PlanCard position={home.position} reason={planned} viewer={viewer} drawn={drawn} />}
      <div class="card">
        <div class="overlays">
          <Switch
            label={t("values")}
            on={shows.values}
            onChange={(values) => view.update((old) => ({ ...old, values }))}
          />
          <Switch
            label={gameOf(game).t("threats")}
            on={shows.threats}
            onChange={(threats) => view.update((old) => ({ ...old, threats }))}
          />
        </div>
        {shows.threats && <ThreatList position={position} />}
        <GameMoves cursor={line} onPick={line.goTo} />
        <div class="row spread">
          <CopyButton look="quiet small">{shell("play.share")}</CopyButton>
          <ShareButton game={game} pos={position.pos} replay={{ pos: whole.position.pos, move: count }} />
          {line.backToMain && (
            <Button icon="undo" look="small" onClick={line.backToMain}>
              {t("backToMain")}
            </Button>
          )}
        </div>
      </div>
      {whole.ready && whole.position.setup === "" && line.total === 0 && <RecentGames game={game} />}
      {shows.values && whole.ready && count > guessed && (
        <LastMove game={whole.position} count={count} viewer={viewer} planShown={!!standing} />
      )}
      {analysis && (
        <div class="card">
          <Candidates
            position={position}
            moves={listedMoves(position, taker.draft, analysis)}
            onPlay={(move) => line.play(position, move)}
          />
          <Exactness position={position} />
        </div>
      )}
      {dialog === "play" && <PlayOn game={game} pos={posAfter(position)} turn={position.turn} onClose={closeDialog} />}
      {typeof dialog === "object" && (
        <Dialog title={t("paste.title")} onClose={closeDialog}>
          <PasteForm initial={dialog} />
        </Dialog>
      )}
    </CoachLayout>
  );
}
