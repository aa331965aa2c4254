import { sideName } from "../../board/words";
import { language } from "../../lib/i18n";
import type { GameId, Side } from "../../lib/types";
import { PieceIcon } from "../../ui/PieceIcon";
import { ROUGHLY } from "../estimate/words";
import { t as coach } from "../texts";
import { VERDICT_SIGNS, VERDICT_TONES } from "../values";
import { t } from "./texts";
import type { Summary } from "./useReview";

const COUNTED = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

const percent = (share: number) => new Intl.NumberFormat(language(), { style: "percent" }).format(share);

interface Props {
  game: GameId;
  /** Absent until every move has been judged. */
  summary?: Summary;
  /** The side that the reader played. */
  own?: Side;
  /** The figures count likely verdicts too. */
  estimated: boolean;
}

/** Each side's accuracy, and how often it went wrong. */
export function Scorecard({ game, summary, own, estimated }: Props) {
  const figure = (text?: string | number) =>
    text === undefined ? "–" : [estimated && <small key="roughly">{ROUGHLY}</small>, text];
  return (
    <table class="scorecard">
      <caption aria-hidden="true">
        {COUNTED.map(([verdict]) => (
          <span key={verdict} class={`tone-${VERDICT_TONES[verdict]}`}>
            <b>{VERDICT_SIGNS[verdict]}</b> {coach(`verdict.${verdict}`)}{" "}
          </span>
        ))}
      </caption>
      <thead>
        <tr>
          <td />
          <th scope="col" title={t("accuracy.meaning")}>
            {t("accuracy")}
          </th>
          {COUNTED.map(([verdict]) => (
            <th key={verdict} scope="col">
              <span class={`sign tone-${VERDICT_TONES[verdict]}`} aria-hidden="true">
                {VERDICT_SIGNS[verdict]}
              </span>
              <span class="visually-hidden">{coach(`verdict.${verdict}`)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {([1, 2] as Side[]).map((side) => {
          const tally = summary?.sides[side - 1];
          return (
            <tr key={side}>
              <th scope="row">
                <PieceIcon game={game} side={side} />{" "}
                {side === own ? t("you", { side: sideName(game, side) }) : sideName(game, side)}
              </th>
              <td class="accuracy">{figure(tally?.accuracy === undefined ? undefined : percent(tally.accuracy))}</td>
              {COUNTED.map(([, key]) => (
                <td key={key}>{figure(tally?.[key])}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
