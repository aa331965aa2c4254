import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../lib/settings";
import { playSound } from "../../../lib/sound";
import type { Position } from "../../../lib/types";
import { t as common } from "../../../texts";
import { type Colours, grainPath, Piece } from "../../Artwork";
import type { DrawingProps } from "../../game";
import { Highlights, type Mark, Marks, type Point, spokenMarks, translate } from "../../Marks";
import { type Spot, Spots } from "../../Spots";
import { CELL, cellOf, type Layout, TOP, WAITING_Y } from "./layout";
import { FILES } from "./size";
import { t } from "./texts";

const HOLE = 40;

/** The front of the frame, which discs fall behind. It never changes, so it is built once. */
function front({ cells, outline, width, bottom, centreOf }: Layout) {
  const holes = cells.flat().map(centreOf);
  const pierced = outline + holes.map(([x, y]) => `M${x} ${y - HOLE}a${HOLE} ${HOLE} 0 1 0 .01 0z`).join("");
  // Boards of several sizes may share a page.
  const clip = `frame-${width}-${bottom}`;
  return (
    <g>
      <path d={pierced} fill="url(#wood)" fill-rule="evenodd" />
      <clipPath id={clip}>
        <path d={pierced} clip-rule="evenodd" />
      </clipPath>
      <path class="grain" d={grainPath(width, TOP, bottom)} clip-path={`url(#${clip})`} />
      <path class="sheen" d={outline} clip-path={`url(#${clip})`} />
      {holes.map(([x, y]) => (
        <circle
          key={`${x} ${y}`}
          cx={x}
          cy={y}
          r={HOLE + 1}
          fill="url(#recess)"
          stroke="url(#bevel)"
          stroke-width="3"
        />
      ))}
    </g>
  );
}

/** Drops the last disc from above the frame, under gravity and with one small bounce. */
function drop(disc: Element | null | undefined, [, y]: Point) {
  const height = y - WAITING_Y;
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

interface Scene {
  layout: Layout;
  pieces: Position["pieces"];
  colours: Colours;
  marks: Mark[];
}

function columnSpot({ layout, pieces, colours, marks }: Scene, column: string): Spot {
  const cells = layout.rows.map((row) => cellOf(column, row));
  const discs = cells.flatMap((cell) => (pieces[cell] ? [common(`side.${colours[pieces[cell]]}`)] : []));
  const content = discs.length > 0 ? t("board.fromBottom", { discs: discs.join(", ") }) : common("board.empty");
  const said = spokenMarks(marks, (at) => at === column || cells.includes(at));
  const left = layout.centreOf(column)[0] - CELL / 2;
  return {
    name: column,
    label: [t("board.column", { column }), content, ...said].join(". "),
    box: { left: (100 * left) / layout.width, top: 0, width: (100 * CELL) / layout.width, height: 100 },
  };
}

function cellSpot({ layout, pieces, colours, marks }: Scene, cell: string): Spot {
  const side = pieces[cell];
  const [x, y] = layout.centreOf(cell);
  const content = side ? common(`side.${colours[side]}`) : common("board.empty");
  const [width, height] = [(100 * CELL) / layout.width, (100 * CELL) / layout.height];
  return {
    name: cell,
    label: [cell, content, ...spokenMarks(marks, (at) => at === cell)].join(". "),
    box: { left: (100 * x) / layout.width - width / 2, top: (100 * y) / layout.height - height / 2, width, height },
  };
}

export function Connect4Board(props: DrawingProps & { layout: Layout }) {
  const { layout, position, colours, taker, marks = [], coordinates, leaveArrows } = props;
  const { columns, rows, cells, middle, outline, centreOf } = layout;
  const { pieces, last, winning, turn, moves, result } = position;
  const drawing = useRef<SVGSVGElement>(null);
  const [frame] = useState(() => front(layout));
  const [pointed, setPointed] = useState<string>();

  const movesShown = useRef(moves.length);
  useLayoutEffect(() => {
    if (moves.length === movesShown.current + 1 && last?.to) {
      drop(drawing.current?.querySelector(`.disc[data-at="${last.to}"] > *`), centreOf(last.to));
    }
    movesShown.current = moves.length;
  }, [moves.length, last?.to]);

  const landing = taker?.enabled ? position.options.find(({ move }) => move === pointed)?.to : undefined;
  const labelled = marks.some((mark) => "at" in mark && mark.at.length === 1);
  const scene = { layout, pieces, colours, marks };
  // A large board is drawn small, so its numbers make up for that.
  const numberSize = Math.max(layout.width, layout.height) > 900 ? 30 : undefined;
  return (
    <>
      <svg ref={drawing} viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true" data-result={result}>
        <path class="edge" d={outline} transform="translate(0 10)" />
        <path class="back" d={outline} />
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
          {columns.map((column, index) => (
            <text key={column} x={centreOf(column)[0]} y={layout.bottom - 23} font-size={numberSize}>
              {/* A move is named by its column's number, and a cell by its letter. */}
              {coordinates ? `${column} · ${FILES[index]}` : column}
            </text>
          ))}
          {coordinates &&
            rows.map((row) => (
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
              ? cells.toReversed().map((row) => row.map((cell) => cellSpot(scene, cell)))
              : [columns.map((column) => columnSpot(scene, column))]
          }
          home={taker.anyCell ? cellOf(String(middle), 1) : String(middle)}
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
