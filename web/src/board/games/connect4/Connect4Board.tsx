import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../lib/settings";
import { playSound } from "../../../lib/sound";
import type { Position } from "../../../lib/types";
import { t as common } from "../../../texts";
import { type Colours, grainPath, Piece } from "../../Artwork";
import type { DrawingProps } from "../../game";
import { Highlights, type Mark, Marks, type Point, spokenMarks, translate } from "../../Marks";
import { type Spot, Spots } from "../../Spots";
import { t } from "./texts";

const FILES = "abcdefg";
const COLUMNS = [..."1234567"];
const ROWS = [1, 2, 3, 4, 5, 6];

const WIDTH = 744;
const HEIGHT = 740;
const CELL = 100;
const HOLE = 40;
/** The frame's top. Discs wait in the space above it. */
const TOP = 76;
const BOTTOM = 730;
const MARGIN = 22;
const WAITING_Y = 36;

const cellOf = (column: string, row: number) => `${FILES[Number(column) - 1]}${row}`;
export const CELLS = ROWS.map((row) => COLUMNS.map((column) => cellOf(column, row)));

function centreOf(spot: string): Point {
  if (spot.length === 1) return [MARGIN + (Number(spot) - 0.5) * CELL, WAITING_Y];
  return [MARGIN + (FILES.indexOf(spot.charAt(0)) + 0.5) * CELL, TOP + 16 + (6.5 - Number(spot[1])) * CELL];
}

const HOLES = CELLS.flat().map(centreOf);
const HOLES_PATH = HOLES.map(([x, y]) => `M${x} ${y - HOLE}a${HOLE} ${HOLE} 0 1 0 .01 0z`).join("");
const FRAME_PATH = `M34 ${TOP}H${WIDTH - 34}q34 0 34 34V${BOTTOM - 34}q0 34-34 34H34q-34 0-34-34V${TOP + 34}q0-34 34-34z`;

/** The front of the frame, which discs fall behind. It never changes, so it is built once. */
const front = () => (
  <g>
    <path d={FRAME_PATH + HOLES_PATH} fill="url(#wood)" fill-rule="evenodd" />
    <clipPath id="frame-front">
      <path d={FRAME_PATH + HOLES_PATH} clip-rule="evenodd" />
    </clipPath>
    <path class="grain" d={grainPath(WIDTH, TOP, BOTTOM)} clip-path="url(#frame-front)" />
    <path class="sheen" d={FRAME_PATH} clip-path="url(#frame-front)" />
    {HOLES.map(([x, y]) => (
      <circle key={`${x} ${y}`} cx={x} cy={y} r={HOLE + 1} fill="url(#recess)" stroke="url(#bevel)" stroke-width="3" />
    ))}
  </g>
);

/** Drops the last disc from above the frame, under gravity and with one small bounce. */
function drop(disc: Element | null | undefined, cell: string) {
  const height = centreOf(cell)[1] - WAITING_Y;
  const fall = prefersReducedMotion() ? 0 : 14 * Math.sqrt(height);
  playSound("place", fall / 1000);
  if (fall === 0) return;
  const duration = fall + 150;
  const [falling, rising] = ["cubic-bezier(.33,0,.67,.33)", "cubic-bezier(.33,.67,.67,1)"];
  const frame = (up: number, time: number, easing: string) => ({
    transform: `translateY(${-up}px)`,
    offset: time / duration,
    easing,
  });
  const bounce = 4 + height / 45;
  const frames = [frame(height, 0, falling), frame(0, fall, rising), frame(bounce, fall + 75, falling)];
  disc?.animate([...frames, frame(0, duration, "linear")], duration);
}

function columnSpot({ pieces }: Position, colours: Colours, marks: Mark[], column: string): Spot {
  const cells = ROWS.map((row) => cellOf(column, row));
  const discs = cells.flatMap((cell) => (pieces[cell] ? [common(`side.${colours[pieces[cell]]}`)] : []));
  const content = discs.length > 0 ? t("board.fromBottom", { discs: discs.join(", ") }) : common("board.empty");
  const said = spokenMarks(marks, (at) => at === column || cells.includes(at));
  const left = centreOf(column)[0] - CELL / 2;
  return {
    name: column,
    label: [t("board.column", { column }), content, ...said].join(". "),
    box: { left: (100 * left) / WIDTH, top: 0, width: (100 * CELL) / WIDTH, height: 100 },
  };
}

function cellSpot({ pieces }: Position, colours: Colours, marks: Mark[], cell: string): Spot {
  const side = pieces[cell];
  const [x, y] = centreOf(cell);
  const content = side ? common(`side.${colours[side]}`) : common("board.empty");
  const [width, height] = [(100 * CELL) / WIDTH, (100 * CELL) / HEIGHT];
  return {
    name: cell,
    label: [cell, content, ...spokenMarks(marks, (at) => at === cell)].join(". "),
    box: { left: (100 * x) / WIDTH - width / 2, top: (100 * y) / HEIGHT - height / 2, width, height },
  };
}

export function Connect4Board({ position, colours, taker, marks = [], coordinates, leaveArrows }: DrawingProps) {
  const { pieces, last, winning, turn, moves, result } = position;
  const drawing = useRef<SVGSVGElement>(null);
  const [frame] = useState(front);
  const [pointed, setPointed] = useState<string>();

  const movesShown = useRef(moves.length);
  useLayoutEffect(() => {
    if (moves.length === movesShown.current + 1 && last?.to) {
      drop(drawing.current?.querySelector(`.disc[data-at="${last.to}"] > *`), last.to);
    }
    movesShown.current = moves.length;
  }, [moves.length, last?.to]);

  const landing = taker?.enabled ? position.options.find(({ move }) => move === pointed)?.to : undefined;
  const labelled = marks.some((mark) => "at" in mark && mark.at.length === 1);
  return (
    <>
      <svg ref={drawing} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true" data-result={result}>
        <path class="edge" d={FRAME_PATH} transform="translate(0 10)" />
        <path class="back" d={FRAME_PATH} />
        {pointed && landing && (
          <>
            <g class="landing" data-at={landing} transform={translate(centreOf(landing))}>
              <Piece colour={colours[turn]} />
            </g>
            {!labelled && (
              <g class="waiting" style={{ transform: `translate(${centreOf(pointed)[0]}px, ${WAITING_Y + 8}px)` }}>
                <Piece colour={colours[turn]} />
              </g>
            )}
          </>
        )}
        <g>
          {Object.entries(pieces).map(([cell, side]) => (
            <g
              key={cell}
              class={`disc piece ${winning.length > 0 && !winning.includes(cell) ? "faded" : ""}`}
              data-at={cell}
              data-side={side}
              transform={translate(centreOf(cell))}
            >
              <Piece colour={colours[side]} />
            </g>
          ))}
        </g>
        {frame}
        <g class="engraving">
          {COLUMNS.map((column, index) => (
            <text key={column} x={centreOf(column)[0]} y={BOTTOM - 23}>
              {/* A move is named by its column's number, and a cell by its letter. */}
              {coordinates ? `${column} · ${FILES[index]}` : column}
            </text>
          ))}
          {coordinates &&
            ROWS.map((row) => (
              <text key={row} x="15" y={centreOf(`a${row}`)[1]}>
                {row}
              </text>
            ))}
        </g>
        <Highlights winning={winning} last={last?.to} centreOf={centreOf} />
        <Marks marks={marks} colours={colours} centreOf={centreOf} />
      </svg>
      {taker && (
        <Spots
          rows={
            taker.anyCell
              ? CELLS.toReversed().map((row) => row.map((cell) => cellSpot(position, colours, marks, cell)))
              : [COLUMNS.map((column) => columnSpot(position, colours, marks, column))]
          }
          home={taker.anyCell ? "d1" : "4"}
          enabled={taker.enabled}
          catchArrows={!leaveArrows}
          onPick={taker.pick}
          onCancel={taker.cancel}
          onPoint={setPointed}
        />
      )}
    </>
  );
}
