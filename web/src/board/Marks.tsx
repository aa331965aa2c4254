import type { Side } from "../lib/types";
import { type Colours, Piece } from "./Artwork";
import { Sign, type SignName } from "./Sign";

/** What a mark means, which gives it its colour. A side stands for that side's colour. */
export type Tone = "good" | "even" | "warn" | "bad" | "hint" | "plain" | Side;

/**
 * Something drawn over a board. A spot is a cell (`d1`), a point (`G`), or a column (`4`), which
 * means the space above it. `says` is added to the spot's name for screen readers.
 */
export type Mark =
  | { kind: "ring" | "dot"; at: string; tone: Tone; says?: string }
  | { kind: "ghost"; at: string; side: Side; says?: string }
  | { kind: "label"; at: string; text: string; sub?: string; tone: Tone; strong?: boolean; says?: string }
  | { kind: "arrow"; from: string; to: string; tone: Tone; dashed?: boolean }
  | { kind: "sign"; at: string; sign: SignName; side: Side; says?: string }
  | {
      kind: "line" | "band";
      cells: string[];
      tone: Tone;
      thin?: boolean;
      dashed?: boolean;
      narrow?: boolean;
    };

export const rings = (...spots: string[]) => spots.map((at): Mark => ({ kind: "ring", at, tone: "hint" }));
export const arrow = (from: string, to: string, dashed = false): Mark => ({
  kind: "arrow",
  from,
  to,
  tone: "plain",
  dashed,
});

export type Point = readonly [x: number, y: number];

interface Surface {
  colours: Colours;
  centreOf: (spot: string) => Point;
}

export const translate = ([x, y]: Point) => `translate(${x} ${y})`;

/** A gently curved arrow that stops short of both centres. */
function Arrow({ from: [x1, y1], to: [x2, y2] }: { from: Point; to: Point }) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bend = length > 120 && x1 !== x2 ? 0.3 : 0;
  const heading = Math.atan2(y2 - y1, x2 - x1);
  const step = ([x, y]: Point, angle: number, by: number): Point => [
    x + by * Math.cos(angle),
    y + by * Math.sin(angle),
  ];
  const start = step([x1, y1], heading - bend, Math.min(22, length * 0.12));
  const tip = step([x2, y2], heading + bend, -Math.min(50, length * 0.42));
  const control = step([x1, y1], heading - bend, length / 2 / Math.cos(bend));
  const barb = (angle: number) => step(tip, heading + bend + angle, -19);
  return (
    <>
      <path d={`M${start}Q${control} ${tip}`} />
      <path d={`M${barb(-0.6)}L${tip} ${barb(0.6)}`} stroke-dasharray="none" />
    </>
  );
}

const LABEL_TEXT_WIDTH = 79;
const ruler = document.createElement("canvas").getContext("2d");

/** The font size at which a line fits in a label. It is measured, since system fonts differ by a fifth in width. */
function fit(line: string, largest: number): number {
  if (!ruler) return largest;
  ruler.font = `700 ${largest}px ${getComputedStyle(document.documentElement).fontFamily}`;
  return largest * Math.min(1, LABEL_TEXT_WIDTH / ruler.measureText(line).width);
}

function Label({ text, sub }: { text: string; sub?: string }) {
  return (
    <>
      <rect x="-45" y={sub ? -33 : -24} width="90" height={sub ? 66 : 48} rx="18" />
      <text y={sub ? -11 : 0} font-size={fit(text, 30)}>
        {text}
      </text>
      {sub && (
        <text y="17" font-size={fit(sub, 22)}>
          {sub}
        </text>
      )}
    </>
  );
}

function Shape({ mark, colours, centreOf }: Surface & { mark: Mark }) {
  switch (mark.kind) {
    case "ring":
    case "dot":
      return <circle r={mark.kind === "ring" ? 45 : 13} transform={translate(centreOf(mark.at))} />;
    case "ghost":
    case "label":
      return (
        <g transform={translate(centreOf(mark.at))}>
          {mark.kind === "ghost" ? <Piece colour={colours[mark.side]} /> : <Label text={mark.text} sub={mark.sub} />}
        </g>
      );
    case "sign":
      return (
        <g transform={translate(centreOf(mark.at))}>
          <Sign name={mark.sign} colour={colours[mark.side]} />
        </g>
      );
    case "arrow":
      return <Arrow from={centreOf(mark.from)} to={centreOf(mark.to)} />;
    default:
      return <polyline points={mark.cells.map(centreOf).join(" ")} />;
  }
}

function classOf(colours: Colours, mark: Mark): string {
  const tone = "tone" in mark ? mark.tone : mark.side;
  const variant = ["strong", "dashed", "thin", "narrow"].find((name) => Reflect.get(mark, name)) ?? "";
  const kind = mark.kind === "sign" ? `sign mark-${mark.sign}` : mark.kind;
  return `mark mark-${kind} tone-${typeof tone === "number" ? colours[tone] : tone} ${variant}`;
}

export function Marks({ marks, ...surface }: Surface & { marks: Mark[] }) {
  return (
    <g>
      {marks.map((mark) => (
        <g
          key={JSON.stringify(mark)}
          class={classOf(surface.colours, mark)}
          data-at={"at" in mark ? mark.at : undefined}
        >
          <Shape mark={mark} {...surface} />
        </g>
      ))}
    </g>
  );
}

/** The yellow rings of a won game, or else the ring on the piece that moved last. */
export function Highlights({
  winning,
  last,
  centreOf,
}: { winning: string[]; last?: string } & Omit<Surface, "colours">) {
  if (winning.length === 0) {
    return last ? (
      <circle key={last} class="last-move" data-at={last} r="46" transform={translate(centreOf(last))} />
    ) : null;
  }
  return (
    <g>
      {winning.map((cell) => (
        <g key={cell} class="winning" data-at={cell} transform={translate(centreOf(cell))}>
          <circle r="44" />
          <circle r="44" />
          {cell === last && <circle class="winning-last" r="7" />}
        </g>
      ))}
    </g>
  );
}

/** What the marks on some spots say to a screen reader. */
export const spokenMarks = (marks: Mark[], onSpot: (at: string) => boolean): string[] => [
  ...new Set(marks.flatMap((mark) => ("says" in mark && mark.says && onSpot(mark.at) ? [mark.says] : []))),
];
