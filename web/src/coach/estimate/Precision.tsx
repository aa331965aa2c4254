import type { ComponentChildren } from "preact";
import { useRoster } from "../../board/levels";
import type { Position } from "../../lib/types";
import { t } from "./texts";
import "./estimate.css";

/** A line that says how far an answer can be trusted. */
export function Precision({ exact, children }: { exact?: boolean; children: ComponentChildren }) {
  return (
    <p class={exact ? "precision exact" : "precision"}>
      <strong>{t(exact ? "tag.exact" : "tag")}</strong> {children}
    </p>
  );
}

/** Says that an answer is exact, on a board where not all are. */
export function Exactness({ position: { game, moves, setup } }: { position: Position }) {
  if (!useRoster(game)?.estimates) return null;
  return <Precision exact>{setup ? t("exact") : t("exact.now", { n: moves.length + 1 })}</Precision>;
}
