import { useLayoutEffect } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Mark } from "../../board/Marks";
import { moveText, problemText, sideName } from "../../board/words";
import { useAnswer } from "../../lib/answers";
import { moverOf, posAt, usePosition } from "../../lib/positions";
import { playLink, type Route } from "../../lib/router";
import { isSide } from "../../lib/sides";
import type { GameId, Position, Side } from "../../lib/types";
import { TWO_PLAYERS } from "../../play/sessions";
import { ShareButton } from "../../play/share/ShareButton";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Message, Status } from "../../ui/GameLayout";
import { Icon } from "../../ui/Icon";
import { CoachLayout } from "../CoachLayout";
import { Precision } from "../estimate/Precision";
import { t as estimated } from "../estimate/texts";
import { type Assessment, type Either, isOpinion, type Opinion, tellApart } from "../estimate/types";
import { guessText, ROUGHLY, verdictOf } from "../estimate/words";
import { changeText, Explanation, VerdictHeading } from "../explain/Explanation";
import { GameMoves } from "../GameMoves";
import { analyseLink } from "../links";
import { adviceMarks, reasonInSight, reasonMarks } from "../marks";
import { isColumn, stemOf } from "../notation";
import { Stepper } from "../Stepper";
import { Trouble } from "../Trouble";
import { t as coach } from "../texts";
import { KeepMistake } from "../trainer/KeepMistake";
import type { Judgement, Reason } from "../types";
import { useArrival } from "../useArrival";
import { useCursor } from "../useCursor";
import { useVariation } from "../useVariation";
import { VariationStatus } from "../VariationStatus";
import { Graph, worthAt } from "./Graph";
import { KeyMoves, keyMoves } from "./KeyMoves";
import { Scorecard } from "./Scorecard";
import { t } from "./texts";
import { exactAt, type Summary, useReview } from "./useReview";
import "./review.css";

/** The verdict, the better move and the nearest reason, on the board after the move. */
function judgementMarks(judgement: Assessment, before: Position, after: Position, reason?: Reason): Mark[] {
  const { move, best, better_line } = judgement;
  const { verdict, sign, tone, likely } = verdictOf(judgement);
  const [better] = likely && verdict !== "best" ? best : better_line;
  const marks = reason && after.result === "ongoing" ? reasonMarks(reason, after, reason.path[1]) : [];
  if (isColumn(move)) {
    marks.push({ kind: "label", at: move, text: sign, tone, strong: !likely });
  }
  if (!better) return marks;
  if (likely) return [{ kind: "label", at: better, text: ROUGHLY, sub: t("better"), tone: "good" }, ...marks];
  // When only the flings differ, the piece itself is on the board already.
  const advice = adviceMarks(before, better, "good", t("better"));
  return [...advice.filter(({ kind }) => kind !== "ghost" || stemOf(better) !== stemOf(move)), ...marks];
}

/** What is to be said of the game, and the move that it is about. */
function storyOf({ deciding, hold_out }: Summary, { result }: Position, exactFrom = 0) {
  if (exactFrom > 0 && !deciding) return { text: estimated("story.none") };
  if (deciding && deciding < exactFrom) return { move: deciding, text: estimated("story", { n: deciding }) };
  if (deciding)
    return { move: deciding, text: t(result === "ongoing" ? "story.turned" : "story.decided", { n: deciding }) };
  return hold_out ? { move: hold_out, text: t("story.holdOut", { n: hold_out }) } : { text: t("story.noDoubt") };
}

/** A retry is on the side that made the move, so the button says when that isn't the reader's. */
function retryText(game: GameId, { level, side }: Route["params"], mover: Side): string {
  if (level === TWO_PLAYERS || Number(side) === mover) return t("retry");
  return t(isSide(Number(side)) ? "retry.otherSide" : "retry.as", { side: sideName(game, mover) });
}

/** A verdict on every move of a game, and the move that decided it. */
export function Review({ route }: { route: Route }) {
  const { game, params } = route;
  const linkedSide = params.level === TWO_PLAYERS ? undefined : Number(params.side);
  const cursor = useCursor(route);
  const { whole, count, total } = cursor;
  const review = useReview(whole.ready && total > 0 ? whole.position : undefined);
  const viewer = useVariation(game, cursor.here);
  const { position, variation } = viewer;
  const from = whole.ready ? posAt(whole.position, Math.max(count - 1, 0)) : cursor.pos;
  const before = usePosition(game, from);
  const arrival = useArrival<HTMLDivElement>();

  const story = review.summary && storyOf(review.summary, whole.position, review.exactFrom);
  const own = isSide(linkedSide) ? linkedSide : undefined;
  const leading = keyMoves(review, own);
  const opening = leading[0]?.number ?? story?.move;
  useLayoutEffect(() => {
    if (opening && !cursor.placed && !variation) cursor.goTo(opening);
  }, [opening, route]);

  // To be quick, a review leaves out the long line after a sound move.
  const brief = review.judgements.get(count);
  const wanted = !!story && brief?.line.length === 0 && !isOpinion(brief);
  const full = useAnswer<Either<Judgement, Opinion>>(wanted && `${game}/explain`, { pos: from, move: brief?.move });
  const judgement = tellApart<Judgement, Opinion>(full.data).exact ?? brief;
  const verdict = judgement && verdictOf(judgement);

  if (whole.problem || (whole.ready && total === 0)) {
    return (
      <Message title={whole.problem ? shell("play.refused") : t("empty.title")}>
        <p>{whole.problem ? problemText(whole.problem) : t("empty")}</p>
        <Button look="primary" href={analyseLink(game, params.pos)}>
          {t("analyse")}
        </Button>
      </Message>
    );
  }

  function pick(move: number) {
    viewer.close();
    cursor.goTo(move);
  }

  const drawn = judgement && reasonInSight(judgement, 2);
  const settled = judgement && !variation && viewer.ready && before.ready;
  const marks = settled ? judgementMarks(judgement, before.position, position, drawn) : viewer.marks;
  const mover = moverOf(whole.position, Math.max(count - 1, 0));
  const atStart = worthAt(review.judgements, 0);
  const deciding = exactAt(review, review.summary?.deciding);
  const isDeciding = deciding?.number === count;
  const { exactFrom } = review;

  let headline = count === 0 ? t("start") : coach("move.number", { n: count });
  let detail = count === 0 && atStart ? guessText(game, ...atStart) : coach("thinking");
  if (judgement && verdict) {
    headline = t("headline", { n: count, verdict: verdict.name });
    detail = changeText(game, judgement);
  }

  return (
    <CoachLayout
      name="review"
      viewer={viewer}
      tone={variation ? "hint" : verdict?.tone}
      status={
        <div ref={arrival} tabIndex={-1}>
          {variation ? (
            <VariationStatus viewer={viewer} />
          ) : (
            <Status game={game} side={count > 0 ? mover : undefined} headline={headline} detail={detail} />
          )}
          <p class="visually-hidden" aria-live="polite">
            {position.last && moveText(game, position.last)}
          </p>
        </div>
      }
      board={<Board position={position} marks={marks} coordinates />}
      under={
        <Stepper viewer={viewer} steps={cursor}>
          <Graph game={game} cursor={cursor} judgements={review.judgements} exactFrom={exactFrom} />
        </Stepper>
      }
    >
      <Trouble {...review} />
      <div class="card review-summary">
        <Scorecard game={game} summary={review.summary} own={own} estimated={!!exactFrom} />
        {exactFrom && (
          <Precision>{exactFrom > total ? estimated("review.all") : estimated("review", { n: exactFrom })}</Precision>
        )}
        <div aria-live="polite">
          {story && (
            <button type="button" class="story" disabled={!story.move} onClick={() => pick(story.move ?? count)}>
              <Icon name="flag" />
              {story.text}
            </button>
          )}
        </div>
        {!story && !review.problem && (
          <progress max={total + 1} value={review.judgements.size} aria-label={t("progress")} />
        )}
      </div>
      <KeyMoves moves={leading} deciding={review.summary?.deciding} count={count} onPick={pick} />
      {judgement && (
        <div class={isDeciding ? "card explanation review-move deciding" : "card explanation review-move"}>
          {isDeciding && <p class="deciding-tag">{t("deciding")}</p>}
          <VerdictHeading game={game} judgement={judgement} />
          <Explanation game={game} from={from} judgement={judgement} viewer={viewer} drawn={drawn} />
          <Button
            icon="reset"
            look={verdict?.verdict === "best" ? "" : "primary"}
            href={playLink(game, { pos: from, level: params.level, side: mover })}
          >
            {retryText(game, params, mover)}
          </Button>
        </div>
      )}
      {deciding && <KeepMistake route={route} played={whole.position} deciding={deciding} inSight={isDeciding} />}
      <div class="card">
        <GameMoves cursor={cursor} onPick={pick} judgements={review.judgements} />
        <div class="row spread">
          <CopyButton look="quiet small">{shell("play.share")}</CopyButton>
          <ShareButton game={game} pos={position.pos} replay={{ pos: whole.position.pos, move: count }} />
          <Button icon="analyse" look="small" href={analyseLink(game, cursor.pos, count)}>
            {t("analyse")}
          </Button>
        </div>
      </div>
    </CoachLayout>
  );
}
