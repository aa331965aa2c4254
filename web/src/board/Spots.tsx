import { useRef, useState } from "preact/hooks";
import { settings } from "../lib/settings";
import { useKeys } from "../lib/useKeys";

/** A place on a board that can be picked. Its box is in percent of the board. */
export interface Spot {
  name: string;
  label: string;
  box: { left: number; top: number; width: number; height: number };
  selected?: boolean;
}

interface Props {
  /** The spots, as the arrow keys walk them. */
  rows: Spot[][];
  /** Where the keyboard starts. */
  home: string;
  enabled: boolean;
  /** Whether the left and right arrows reach the board from elsewhere on the page. */
  catchArrows: boolean;
  onPick(name: string): void;
  onCancel(): void;
  /** Tells which spot the mouse or the keyboard is on. */
  onPoint(name: string | undefined): void;
}

const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 300;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

function neighbour(rows: Spot[][], name: string, [down, right]: [number, number]): string {
  const row = rows.findIndex((spots) => spots.some((spot) => spot.name === name));
  const column = rows[row]?.findIndex((spot) => spot.name === name) ?? 0;
  const next = rows[row + down] ?? [];
  return next[Math.min(column + right, next.length - 1)]?.name ?? name;
}

/** The character of a key, read from its place on the keyboard when the layout isn't Latin. */
function typedName({ key, code }: KeyboardEvent): string {
  return /^[a-z\d]$/i.test(key) ? key.toUpperCase() : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "");
}

function isForPage({ target, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
  const inField = target instanceof Element && target.closest("input, textarea, select");
  return !(inField || ctrlKey || metaKey || altKey || defaultPrevented || document.querySelector("dialog[open]"));
}

/** The invisible buttons over a board's drawing: all its mouse, touch, keyboard and screen reader input. */
export function Spots({ rows, home, enabled, catchArrows, onPick, onCancel, onPoint }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(home);
  const lastClick = useRef({ name: "", time: Number.NEGATIVE_INFINITY });
  const spots = rows.flat();

  function focus(name: string) {
    layer.current?.querySelector<HTMLElement>(`[data-spot="${name}"]`)?.focus();
    onPoint(name);
  }

  function click(name: string, event: MouseEvent) {
    const since = name === lastClick.current.name ? event.timeStamp - lastClick.current.time : Number.POSITIVE_INFINITY;
    // Some phones report both taps of a double tap as first clicks.
    const byTouch = (event as PointerEvent).pointerType === "touch";
    if ((event.detail > 1 && since < DOUBLE_CLICK_MS) || (byTouch && since < DOUBLE_TAP_MS)) return;
    lastClick.current = { name, time: event.timeStamp };
    if (enabled) onPick(name);
  }

  function press(event: KeyboardEvent) {
    if (!isForPage(event)) return;
    const inside = !!layer.current?.contains(document.activeElement);
    const arrow = ARROWS[event.key];
    const typed = typedName(event);
    if (event.key === "Escape") {
      onCancel();
    } else if (arrow && (inside || (catchArrows && arrow[0] === 0))) {
      event.preventDefault();
      focus(neighbour(rows, cursor, arrow));
      if (event.key === "ArrowDown" && rows.length === 1 && enabled && !event.repeat) onPick(cursor);
    } else if (event.key === "Enter" && event.target === document.body) {
      event.preventDefault();
      focus(cursor);
    } else if (event.repeat) {
      // A held Enter would click again and again.
      if (inside && event.key === "Enter") event.preventDefault();
    } else if ((inside || settings.get().typing) && spots.some(({ name }) => name === typed)) {
      event.preventDefault();
      if (inside) focus(typed);
      if (enabled) onPick(typed);
    }
  }

  useKeys(press);

  return (
    <div class="spots" ref={layer}>
      {spots.map(({ name, label, box, selected }) => (
        <button
          key={name}
          type="button"
          data-spot={name}
          aria-label={label}
          aria-disabled={!enabled}
          aria-pressed={selected}
          tabIndex={name === cursor ? 0 : -1}
          style={{ left: `${box.left}%`, top: `${box.top}%`, width: `${box.width}%`, height: `${box.height}%` }}
          onClick={(event) => click(name, event)}
          onPointerMove={(event) => onPoint(event.pointerType === "touch" ? undefined : name)}
          onPointerLeave={() => onPoint(undefined)}
          onFocus={(event) => {
            setCursor(name);
            if (event.currentTarget.matches(":focus-visible")) onPoint(name);
          }}
          onBlur={() => onPoint(undefined)}
        />
      ))}
    </div>
  );
}
