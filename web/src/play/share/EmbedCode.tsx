import { useState } from "preact/hooks";
import { gameOf } from "../../board/games";
import { useRoster } from "../../board/levels";
import { gameName, problemText } from "../../board/words";
import { useAnswer } from "../../lib/answers";
import type { Position } from "../../lib/types";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { CopyButton } from "../../ui/CopyButton";
import { LevelChoice } from "../LevelChoice";
import { TWO_PLAYERS } from "../sessions";
import { embedAddress, type Shared, snippetOf } from "./snippet";
import { t } from "./texts";

const MODES = ["play", "replay", "puzzle"] as const;
type Mode = (typeof MODES)[number];

/** What a server says of itself. The static site has none, and may be framed anywhere. */
interface Hosting {
  url?: string;
  reach: string;
  frame_ancestors: string[];
}

/** Says what would keep the board from showing in someone else's page. */
function HostingNote({ hosting: { reach, frame_ancestors: allowed } }: { hosting: Hosting }) {
  if (allowed.length === 0) {
    return (
      <p class="share-note small">
        {t("embed.closed")} <code class="notation">inarow serve --frame-ancestors https://example.org</code>
      </p>
    );
  }
  const notes = [
    !allowed.includes("*") && t("embed.only", { sites: allowed.join(", ") }),
    reach === "loopback" && t("embed.local"),
  ];
  return notes.some(Boolean) ? <p class="share-note small">{notes.filter(Boolean).join(" ")}</p> : null;
}

/** Gives the HTML that puts a board into another page. */
export function EmbedCode({ position, replay, seat, puzzle }: Shared & { position: Position }) {
  const { game, pos } = position;
  const over = position.result !== "ongoing";
  const watched = over || (replay && replay.pos !== pos);
  const [mode, setMode] = useState<Mode>(puzzle ? "puzzle" : watched ? "replay" : "play");
  const [level, setLevel] = useState(seat?.level ?? gameOf(game).firstLevel);
  // A puzzle needs an exact value, which a reader might wait for in vain on a large board.
  const modes = useRoster(game)?.estimates ? MODES.filter((one) => one !== "puzzle") : MODES;
  const hosting = useAnswer<Hosting>("hosting").data;
  const task = useAnswer(mode === "puzzle" && !puzzle && `${game}/task`, { pos });

  const params = {
    play: { level, side: seat?.side, pos: over ? undefined : pos },
    replay: replay ?? { pos, move: 0 },
    puzzle: puzzle ? { id: puzzle } : { pos },
  }[mode];
  const address = embedAddress({ game, mode, ...params }, hosting?.url?.replace(/\/?$/, "/"));
  const snippet = snippetOf(address, `${gameName(game)}: ${t(`mode.${mode}`)}`);
  let summary = t(`summary.${mode}`);
  if (mode === "play" && over) summary = t("summary.new");
  if (mode === "play" && level === TWO_PLAYERS) summary = t("summary.two");
  return (
    <section>
      <h3>{t("embed")}</h3>
      <div>
        <Choice<Mode>
          legend={t("embed.mode")}
          value={mode}
          options={modes.map((value) => ({ value, label: t(`mode.${value}`) }))}
          onChange={setMode}
        />
        <p class={task.problem ? "summary share-note small" : "summary muted small"} aria-live="polite">
          {task.problem ? problemText(task.problem) : summary}
        </p>
      </div>
      {mode === "play" && <LevelChoice game={game} level={level} onChange={setLevel} />}
      {task.problem?.status !== 400 && (
        <>
          <textarea
            class="field notation"
            readOnly
            rows={4}
            aria-label={t("embed.code")}
            value={snippet}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="row">
            <CopyButton look="primary" text={snippet}>
              {t("embed.copy")}
            </CopyButton>
            <Button icon="open" href={address} newTab>
              {t("embed.preview")}
            </Button>
          </div>
          {hosting && <HostingNote hosting={hosting} />}
        </>
      )}
    </section>
  );
}
