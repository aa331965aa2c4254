import { useState } from "preact/hooks";
import { gameOf, idOfSize, standardOf } from "../../board/games";
import { useRoster } from "../../board/levels";
import { gameName, sizeName } from "../../board/words";
import { START } from "../../lib/positions";
import { href, navigate, type Route } from "../../lib/router";
import type { GameId, Roster, Size } from "../../lib/types";
import { sessions } from "../../play/sessions";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { useTroubleText } from "../../ui/trouble";
import { boardName } from "./StandardOnly";
import { t } from "./texts";
import "./sizes.css";

/** The section that opens on the new board. From any other, it is the play screen. */
const SECTION_AFTER: Record<string, string> = {
  friend: "friend",
  analyse: "analyse",
  review: "analyse",
  setup: "setup",
};

/** How many of the player's own sizes join the named ones. */
const RECENT = 3;

const DIMENSIONS = ["columns", "rows", "inarow"] as const;

/** A board as a grid of dots, with a winning line along its bottom. All are drawn to one scale. */
function Sketch({ size: { columns, rows, inarow }, most }: { size: Size; most: Size }) {
  return (
    <svg class="sketch" viewBox={`${(columns - most.columns) / 2} 0 ${most.columns} ${rows}`} aria-hidden="true">
      {Array.from({ length: columns * rows }, (_, cell) => (
        <circle
          key={cell}
          class={cell < inarow && inarow <= columns ? "lined" : undefined}
          cx={(cell % columns) + 0.5}
          cy={rows - Math.floor(cell / columns) - 0.5}
          r="0.4"
        />
      ))}
    </svg>
  );
}

/** What to expect of a board. */
function useOutlook(size: Size): string {
  const game = idOfSize(size);
  const roster = useRoster(game);
  if (size.inarow > Math.max(size.columns, size.rows)) return t("noLine");
  if (game === standardOf(game)) return t("standard");
  return roster ? t(roster.estimates ? "estimated" : "exact") : "";
}

interface CustomProps {
  initial: Size;
  limits: NonNullable<Roster["sizes"]>;
  onPick(game: GameId): void;
}

function Custom({ initial, limits: { least, most }, onPick }: CustomProps) {
  const [size, setSize] = useState(initial);
  return (
    <section class="custom-size">
      <h3>{t("custom")}</h3>
      {DIMENSIONS.map((name) => (
        <Choice
          key={name}
          legend={t(name)}
          value={size[name]}
          options={Array.from({ length: most[name] - least[name] + 1 }, (_, step) => least[name] + step).map(
            (value) => ({
              value,
              label: value,
            }),
          )}
          onChange={(value) => setSize({ ...size, [name]: value })}
        />
      ))}
      <p class="outlook muted small" aria-live="polite">
        {useOutlook(size)}
      </p>
      <Button look="primary" onClick={() => onPick(idOfSize(size))}>
        {t("open", { game: gameName(idOfSize(size)) })}
      </Button>
    </section>
  );
}

/** The boards that a game can be played on: the usual one, the named ones, those played lately, and any other. */
export function SizeChoice({ route, size, onClose }: { route: Route; size: Size; onClose(): void }) {
  const standard = standardOf(route.game);
  const limits = useRoster(standard)?.sizes;
  const trouble = useTroubleText();
  if (!limits) return <p role="status">{trouble ?? shell("status.loading")}</p>;

  const named = [standard, ...limits.named.map(({ id }) => id)];
  const played = sessions
    .get()
    .flatMap(({ game, pos }) => (pos !== START && standardOf(game) === standard ? game : []));
  const recent = [...new Set([route.game, ...played])].filter((game) => !named.includes(game)).slice(0, RECENT);
  const pick = (game: GameId) =>
    game === route.game ? onClose() : navigate(href(SECTION_AFTER[route.section] ?? "play", { game }));
  return (
    <>
      <div class="size-tiles">
        {[...named, ...recent].map((game) => {
          const own = gameOf(game).size ?? size;
          return (
            <button key={game} type="button" aria-pressed={game === route.game} onClick={() => pick(game)}>
              <Sketch size={own} most={limits.most} />
              <strong>{sizeName(own)}</strong>{" "}
              <span class="muted">{game === standard ? t("classic") : t("line", { n: own.inarow })}</span>
            </button>
          );
        })}
      </div>
      <Custom initial={size} limits={limits} onPick={pick} />
      <p class="muted small">{t("only", { size: boardName(standard) })}</p>
    </>
  );
}
