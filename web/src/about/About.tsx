import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useLevels } from "../lib/levels";
import { blankPosition } from "../lib/positions";
import type { GameId, Side } from "../lib/types";
import { levelName } from "../lib/words";
import { Choice } from "../ui/Choice";
import "./about.css";
import { DIAGRAMS } from "./diagrams";
import { t } from "./texts";

const spots = (list = "") => list.split(" ").filter(Boolean);
const piecesOf = (list: string, side: Side) => Object.fromEntries(spots(list).map((spot) => [spot, side]));

function Rules({ game }: { game: GameId }) {
  return (
    <>
      {DIAGRAMS[game].map(({ rule, first, second, winning, marks }) => {
        const pieces = { ...piecesOf(first, 1), ...piecesOf(second, 2) };
        return (
          <div key={rule} class="rule">
            <Board position={{ ...blankPosition(game), pieces, winning: spots(winning) }} marks={marks} />
            <div>
              <h3>{t(`${rule}.title`)}</h3>
              <p>{t(rule)}</p>
            </div>
          </div>
        );
      })}
      {(["notation", "keys"] as const).map((topic) => (
        <div key={topic}>
          <h3>{t(topic)}</h3>
          <p>{t(`${game}.${topic}`)}</p>
        </div>
      ))}
    </>
  );
}

function Levels({ game }: { game: GameId }) {
  return (
    <>
      {useLevels(game).map((level) => {
        const key = `${game}.level.${level}`;
        return (
          <div key={level}>
            <h3>{levelName(level)}</h3>
            <p>{t.has(key) && t(key)}</p>
          </div>
        );
      })}
    </>
  );
}

function History({ game }: { game: GameId }) {
  return (
    <>
      {([1, 2, 3] as const).map((paragraph) => (
        <p key={paragraph}>{t(`${game}.history.${paragraph}`)}</p>
      ))}
      <p class="muted small">{t("names")}</p>
    </>
  );
}

const TOPICS = { rules: Rules, levels: Levels, history: History };
type Topic = keyof typeof TOPICS;

/** A game's rules, levels and history. */
export function About({ game }: { game: GameId }) {
  const [topic, setTopic] = useState<Topic>("rules");
  const Content = TOPICS[topic];
  const options = (Object.keys(TOPICS) as Topic[]).map((value) => ({ value, label: t(value) }));
  return (
    <div class="about">
      <Choice<Topic> legend={t("topic")} value={topic} options={options} onChange={setTopic} />
      <Content game={game} />
    </div>
  );
}
