import type { Position } from "../../lib/types";
import { Line } from "../explain/Line";
import type { Viewer } from "../useVariation";
import { t } from "./texts";

/** What the opening is called, with the trap or line that it has come to: "Diagonal opening: the bad three". */
export function openingName({ opening = {} }: Position): string {
  const [family, line] = [opening.family, opening.code].map((code) => t.find(`opening.${code}`));
  return family && line && family !== line ? t("opening.both", { family, line }) : (line ?? family ?? "");
}

/** The opening's name. While the position is on a known line, also its idea and the rest of its moves. */
export function OpeningName({ position, viewer }: { position: Position; viewer: Viewer }) {
  const { game, pos, turn, opening: { code, trap, line = [] } = {} } = position;
  const name = openingName(position);
  const idea = t.find(`opening.${code}.idea`);
  return (
    <div class={idea ? "opening explanation" : "opening"} aria-live="polite">
      {name && (
        <div class="card">
          <div>
            <h2>
              {name} {trap && <span class="opening-trap">{t("opening.trap")}</span>}
            </h2>
            {idea && <p class="small">{idea}</p>}
          </div>
          <Line game={game} side={turn} line={{ title: t("opening.line"), from: pos, moves: line }} viewer={viewer} />
        </div>
      )}
    </div>
  );
}
