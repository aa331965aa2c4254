import type { ComponentProps } from "preact";
import { t as shell } from "../texts";
import { GameLayout, Status } from "../ui/GameLayout";
import { useTroubleText } from "../ui/trouble";
import type { Viewer } from "./useVariation";
import "./coach.css";

type Props = ComponentProps<typeof GameLayout> & {
  /** The screen's own class, and a tone for the headline. */
  name: string;
  tone?: "good" | "even" | "warn" | "bad" | "hint";
  /** What the board shows. */
  viewer: Viewer;
};

/** The play screen's layout, with more room for words. It says nothing of a position that isn't on the board. */
export function CoachLayout({ name, tone, viewer, status, ...layout }: Props) {
  const missing = !!useTroubleText() && !viewer.current;
  const waiting = (
    <Status game={viewer.position.game} headline={shell("status.loading")} detail={shell("status.stepping")} />
  );
  return (
    <div class={`coach ${name}`} data-tone={missing ? undefined : tone}>
      <GameLayout status={missing ? waiting : status} {...layout} />
    </div>
  );
}
