import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "../lib/useKeys";
import { Button } from "../ui/Button";
import { t } from "./texts";
import type { Viewer } from "./useVariation";

interface Steps {
  count: number;
  total: number;
  goTo(count: number): void;
}

export function isForStepper({ target, defaultPrevented, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const taken = target instanceof Element && target.closest("input, textarea, dialog, .spots");
  return !(taken || defaultPrevented || altKey || ctrlKey || metaKey);
}

interface Props {
  viewer: Viewer;
  /** The game's own steps, for when no variation is on the board. */
  steps?: Steps;
  /** A slider that stands between the buttons then, and does the work of the outer two. */
  children?: ComponentChildren;
  /** False where the screen has its own way out of a variation. */
  closable?: boolean;
}

/** The buttons and keys that walk through a game, or through the variation that stands in for it. */
export function Stepper({ viewer, steps, children, closable = true }: Props) {
  const row = useRef<HTMLDivElement>(null);
  const { variation } = viewer;
  const inVariation = variation && {
    count: viewer.count,
    total: variation.moves.length,
    goTo: (to: number) => viewer.show(variation, to),
  };
  const { count = 0, total = 0, goTo } = inVariation ?? steps ?? {};

  function close() {
    // The button is about to go.
    if (row.current?.contains(document.activeElement)) row.current.querySelector<HTMLElement>(".step-forward")?.focus();
    viewer.close();
  }

  function press(event: KeyboardEvent) {
    if (event.key === "Escape" && variation && closable) close();
    const to = { ArrowLeft: count - 1, ArrowRight: count + 1, Home: 0, End: total }[event.key];
    if (to === undefined || !isForStepper(event)) return;
    event.preventDefault();
    if (to >= 0 && to <= total) goTo?.(to);
  }

  useKeys(press);

  const step = (name: "first" | "back" | "forward" | "last", to: number) => (
    <Button
      icon={name}
      look={`icon-only step-${name}`}
      unavailable={to === count || to < 0 || to > total}
      onClick={() => goTo?.(to)}
    >
      {t(`step.${name}`)}
    </Button>
  );
  return (
    <div class={children && !variation ? "stepper with-slider" : "stepper"} ref={row}>
      {step("first", 0)}
      {step("back", count - 1)}
      <div class="stepper-middle">
        {variation && closable ? (
          <Button icon="close" look="accent" onClick={close}>
            {t("variation.close")}
          </Button>
        ) : (
          (children ?? <span class="muted">{`${count} / ${total}`}</span>)
        )}
      </div>
      {step("forward", count + 1)}
      {step("last", total)}
    </div>
  );
}
