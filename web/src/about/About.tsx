import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { Game } from "../board/game";
import { gameOf } from "../board/games";
import { useLevels, useRoster } from "../board/levels";
import { levelName } from "../board/words";
import { blankPosition } from "../lib/positions";
import type { GameId, Side } from "../lib/types";
import { useWork } from "../lib/useWork";
import { MATCH_ME } from "../play/sessions";
import { Choice } from "../ui/Choice";
import { LoadFailed } from "../ui/lazy";
import "./about.css";
import { t } from "./texts";

const spots = (list = "") => list.split(" ").filter(Boolean);
const piecesOf = (list: string, side: Side) => Object.fromEntries(spots(list).map((spot) => [spot, side]));

type Props = Awaited<ReturnType<Game["about"]>> & { game: GameId };

function Rules({ game, rules, drawnOn = game, t: own }: Props) {
  return (
    <>
      {rules.map(({ name, first, second, winning, marks }) => {
        const pieces = { ...piecesOf(first, 1), ...piecesOf(second, 2) };
        return (
          <div key={name} class="rule">
            <Board position={{ ...blankPosition(drawnOn), pieces, winning: spots(winning) }} marks={marks} />
            <div>
              <h3>{own.find(`${name}.title`)}</h3>
              <p>{own.find(name)}</p>
            </div>
          </div>
        );
      })}
      {(["notation", "keys"] as const).map((topic) => (
        <div key={topic}>
          <h3>{t(topic)}</h3>
          <p>{own.find(topic)}</p>
        </div>
      ))}
    </>
  );
}

function Levels({ game, t: own }: Props) {
  const rungs = useRoster(game)?.rungs?.length ?? 0;
  return (
    <>
      {useLevels(game).map((level) => (
        <div key={level}>
          <h3>{levelName(level)}</h3>
          <p>{own.find(`level.${level}`)}</p>
        </div>
      ))}
      {rungs > 0 && (
        <>
          <div>
            <h3>{t("ladder")}</h3>
            <p>{t("ladder.text", { n: rungs })}</p>
          </div>
          <div>
            <h3>{levelName(MATCH_ME)}</h3>
            <p>{t("match.text")}</p>
          </div>
        </>
      )}
    </>
  );
}

function History({ t: own }: Props) {
  return (
    <>
      {([1, 2, 3] as const).map((paragraph) => (
        <p key={paragraph}>{own.find(`history.${paragraph}`)}</p>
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
  const { data, problem } = useWork(game, gameOf(game).about);
  const Content = TOPICS[topic];
  const options = (Object.keys(TOPICS) as Topic[]).map((value) => ({ value, label: t(value) }));
  return (
    <div class="about">
      <Choice<Topic> legend={t("topic")} value={topic} options={options} onChange={setTopic} />
      {problem && <LoadFailed />}
      {data && <Content game={game} {...data} />}
    </div>
  );
}
