import type { ComponentProps } from "preact";
import { GameLayout } from "../ui/GameLayout";
import "./coach.css";

type Props = ComponentProps<typeof GameLayout> & {
  /** The screen's own class, and a tone for the headline. */
  name: string;
  tone?: "good" | "even" | "warn" | "bad" | "hint";
};

/** The play screen's layout, with more room for words. */
export function CoachLayout({ name, tone, ...layout }: Props) {
  return (
    <div class={`coach ${name}`} data-tone={tone}>
      <GameLayout {...layout} />
    </div>
  );
}
