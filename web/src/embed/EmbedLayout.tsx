import type { ComponentChildren } from "preact";
import { playLink } from "../lib/router";
import type { GameId } from "../lib/types";
import { t as shell } from "../texts";
import { Button } from "../ui/Button";
import { Message } from "../ui/GameLayout";
import { t } from "./texts";
import "../coach/coach.css";
import "./embed.css";

interface Props {
  status: ComponentChildren;
  board: ComponentChildren;
  /** The link that carries on in the full page. */
  full: string;
  tone?: string;
  /** The controls. */
  children?: ComponentChildren;
}

/** Fills the frame, whatever its shape, and gives the board all that the words and controls leave. */
export function EmbedLayout({ status, board, full, tone, children }: Props) {
  return (
    <div class="coach embed" data-tone={tone}>
      {status}
      <div class="stage">{board}</div>
      <div class="embed-controls">
        {children}
        <Button icon="open" look="quiet icon-only" href={full} newTab>
          {t("open")}
        </Button>
      </div>
    </div>
  );
}

/** Says why there is no board. */
export function Refusal({ game, onRetry, children }: { game: GameId; onRetry?(): void; children: string }) {
  return (
    <Message title={t("refused")}>
      <p>{children}</p>
      {onRetry ? (
        <Button onClick={onRetry}>{shell("retry")}</Button>
      ) : (
        <Button icon="open" href={playLink(game)} newTab>
          {t("open")}
        </Button>
      )}
    </Message>
  );
}
