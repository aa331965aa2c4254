import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { settings } from "../../../lib/settings";
import { playSound } from "../../../lib/sound";
import { useStore } from "../../../lib/store";
import type { Position, Side } from "../../../lib/types";
import { t as common } from "../../../texts";
import { type Colours, grainPath, Piece } from "../../Artwork";
import type { MoveTaker } from "../../draft";
import { EMPTY_DRAFT } from "../../draft";
import type { DrawingProps } from "../../game";
import { Highlights, type Mark, Marks, type Point, spokenMarks, translate } from "../../Marks";
import { type Spot, Spots } from "../../Spots";
import { placeTokens, type Scene, type Token, useScene } from "./scene";
import { t } from "./texts";

/** The points from the top down. Rows of the upper world alternate with rows of the lower. */
const ROWS = ["BCDE", "RST", "FGHI", "UVW", "JKLM", "XYZ", "NOPQ"].map((row) => [...row]);
const POINTS = ROWS.flat();
const SOCKETS = [1, 2].flatMap((side) => [0, 1, 2, 3].map((socket) => `${side}:${socket}`));

const WIDTH = 654;
const HEIGHT = 740;
/** The board's top. The pieces in hand wait above it. */
const TOP = 76;
const PITCH = 162;
const MARGIN = 84;
const REACH = 54;

const isUpper = (point: string) => point < "R";
const isSolid = (mark: Mark) => mark.kind === "ghost" || mark.kind === "label";
const inHand = (spot: string) => spot.includes(":");

function centreOf(spot: string): Point {
  if (inHand(spot)) {
    const fromEdge = 40 + 54 * Number(spot[2]);
    return [spot[0] === "1" ? fromEdge : WIDTH - fromEdge, 36];
  }
  const row = ROWS.findIndex((points) => points.includes(spot));
  const column = (ROWS[row]?.indexOf(spot) ?? 0) + (row % 2) / 2;
  return [MARGIN + column * PITCH, TOP + MARGIN + (row * PITCH) / 2];
}

/** A path of straight lines, each given by the letters of its two ends. */
const linesPath = (lines: string[]) => lines.map((ends) => `M${[...ends].map(centreOf).join(" ")}`).join("");

/** The empty board. It never changes, so it is built once. */
function surface() {
  const slab = { y: TOP, width: WIDTH, height: WIDTH, rx: 44 };
  // The upper world is one raised lattice. A line of no length, with round ends, makes each of its bosses.
  const lattice = (layer: string, drop: number) => (
    <g class={`lattice ${layer}`} transform={`translate(0 ${drop})`}>
      <path d={linesPath("BE FI JM NQ BN CO DP EQ".split(" "))} stroke-width="20" />
      <path d={linesPath(POINTS.filter(isUpper).map((point) => point + point))} stroke-width="98" />
    </g>
  );
  return (
    <g>
      <rect class="edge" {...slab} y={TOP + 10} />
      <rect {...slab} fill="url(#wood)" />
      <path class="grain" d={grainPath(WIDTH, TOP + 10, TOP + WIDTH - 10)} />
      <rect class="sheen thin" x="1.5" y={TOP + 1.5} width={WIDTH - 3} height={WIDTH - 3} rx="43" />
      {lattice("shadow", 12)}
      {lattice("side", 6)}
      {lattice("top", 0)}
      {POINTS.map((point) => (
        <g key={point} transform={translate(centreOf(point))}>
          {isUpper(point) ? (
            <circle r="33" fill="url(#dish)" />
          ) : (
            <>
              <circle r="44" fill="url(#hollow)" />
              <circle r="45" fill="url(#recess)" stroke="url(#bevel)" stroke-width="3" />
            </>
          )}
        </g>
      ))}
    </g>
  );
}

/** The ways that the last move's pieces came. */
function trailOf({ last }: Position): Mark[] {
  const slide: Mark[] = last?.from && last.to ? [{ kind: "arrow", from: last.from, to: last.to, tone: "plain" }] : [];
  const flings = (last?.flings ?? []).map((fling): Mark => ({ kind: "arrow", ...fling, tone: "plain", dashed: true }));
  return [...slide, ...flings];
}

/** The lines that look like a win and are not. */
const notedLines = ({ notes }: Position): Mark[] =>
  notes.flatMap(({ code, cells }) => (cells && code !== "pass" ? [{ kind: "band", cells, tone: "warn" }] : []));

function pointSpot(point: string, scene: Scene, colours: Colours, taker: MoveTaker, marks: Mark[]): Spot {
  const side = scene.pieces[point];
  const [x, y] = centreOf(point);
  const label = [
    t(isUpper(point) ? "board.upper" : "board.lower", { point }),
    side ? common(`side.${colours[side]}`) : common("board.empty"),
    ...(taker.draft.option && scene.lifted.includes(point) ? [t("board.caught")] : []),
    ...(taker.targets.includes(point) ? [t("board.available")] : []),
    ...spokenMarks(marks, (at) => at === point),
  ];
  const across = (units: number) => (100 * units) / WIDTH;
  const down = (units: number) => (100 * units) / HEIGHT;
  return {
    name: point,
    label: label.join(". "),
    selected: taker.draft.from === point || undefined,
    box: { left: across(x - REACH), top: down(y - REACH), width: across(2 * REACH), height: down(2 * REACH) },
  };
}

function Tokens({
  scene,
  colours,
  winning,
  next,
}: {
  scene: Scene;
  colours: Colours;
  winning: string[];
  next?: string;
}) {
  const tokens = useRef<Token[]>([]);
  const before = tokens.current;
  tokens.current = placeTokens(before, scene);

  const moved = tokens.current.some(({ id, at }) => before.some((old) => old.id === id && old.at !== at));
  const lifting = scene.lifted.length > 0;
  useLayoutEffect(() => {
    if (moved) playSound("place", 0.2);
  });
  useLayoutEffect(() => {
    if (lifting) playSound("lift", 0.1);
  }, [lifting]);

  return (
    <g>
      {tokens.current.map(({ id, side, at }) => {
        const [x, y] = centreOf(at);
        const world = isUpper(at) ? "upper" : "lower";
        const state = [
          inHand(at) ? "in-hand" : `piece ${world}`,
          scene.lifted.includes(at) && "lifted",
          at === next && "next",
          winning.length > 0 && !winning.includes(at) && "faded",
        ];
        return (
          <g
            key={id}
            class={`token ${state.filter(Boolean).join(" ")}`}
            data-at={at}
            data-side={side}
            style={{ transform: `translate(${x}px, ${y}px)` }}
          >
            <circle class="token-shadow" r="48" fill="url(#shadow)" />
            <g class="token-body">
              <Piece colour={colours[side]} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** Where a point's letter goes: in its middle, `aside` from a piece, or `above` a label. */
type LetterPlace = "nowhere" | "middle" | "aside" | "above";

function Letters({ place, placeOf }: { place: LetterPlace; placeOf: (point: string) => LetterPlace }) {
  return (
    <g class="letters">
      {POINTS.filter((point) => placeOf(point) === place).map((point) => (
        <g key={point} class={isUpper(point) ? "upper" : "lower"} transform={translate(centreOf(point))}>
          <g class={`letter ${place}`}>
            <circle r="21" />
            <text>{point}</text>
          </g>
        </g>
      ))}
    </g>
  );
}

/** The button between the hands: it passes, or takes a half-made turn back. */
function TurnButton({ taker }: { taker: MoveTaker }) {
  const mustPass = taker.targets.includes("pass");
  if (!mustPass && !taker.draft.option) return null;
  return (
    <button
      type="button"
      class={`button turn-button ${mustPass ? "primary" : ""}`}
      onClick={(event) => {
        // The button is about to go, and the focus should stay on the board.
        event.currentTarget.parentElement?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
        if (mustPass) taker.pick("pass");
        else taker.cancel();
      }}
    >
      {common(mustPass ? "board.pass" : "board.takeBack")}
    </button>
  );
}

export function SimpeiBoard({ position, colours, taker, marks = [], coordinates, leaveArrows }: DrawingProps) {
  const { turn, options, last } = position;
  const draft = taker?.draft ?? EMPTY_DRAFT;
  const { scene, playing } = useScene(position, draft);
  const [board] = useState(surface);
  const [pointed, setPointed] = useState<string>();
  const { letters } = useStore(settings);

  const targets = playing ? [] : (taker?.targets.filter((spot) => POINTS.includes(spot)) ?? []);
  // Where any empty point will do, showing them all would only be noise.
  const anywhere = draft === EMPTY_DRAFT && options.length === POINTS.length - Object.keys(scene.pieces).length;
  const [nextToLand] = draft.option ? scene.lifted : [];
  const carried: Side = (nextToLand && scene.pieces[nextToLand]) || turn;
  const lettered = coordinates ?? letters;
  const targetRadius = lettered ? 29 : 12;
  const settled = !playing && !draft.option;
  const winning = settled ? position.winning : [];
  const letterPlace = (point: string): LetterPlace => {
    const cover = playing ? undefined : marks.findLast((mark) => isSolid(mark) && mark.at === point);
    if (cover?.kind === "label") return cover.text === point ? "nowhere" : "above";
    return cover || point in scene.pieces ? "aside" : "middle";
  };
  return (
    <>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {board}
        {scene.hand?.some(Boolean) &&
          SOCKETS.map((socket) => <circle key={socket} class="socket" r="7" transform={translate(centreOf(socket))} />)}
        <g class={lettered ? "lettered" : undefined}>
          {(anywhere ? [] : targets).map((point) => (
            <circle
              key={point}
              class={scene.pieces[point] ? "target movable" : "target"}
              data-at={point}
              r={scene.pieces[point] ? 47 : targetRadius}
              transform={translate(centreOf(point))}
            />
          ))}
        </g>
        {pointed && targets.includes(pointed) && !scene.pieces[pointed] && (
          <g class="landing" data-at={pointed} transform={translate(centreOf(pointed))}>
            <Piece colour={colours[carried]} />
          </g>
        )}
        {settled && <Marks marks={notedLines(position)} colours={colours} centreOf={centreOf} />}
        <Tokens scene={scene} colours={colours} winning={winning} next={nextToLand} />
        {settled && (
          <g class="trail">
            <Highlights winning={winning} last={last?.to} centreOf={centreOf} />
            {!draft.from && <Marks marks={trailOf(position)} colours={colours} centreOf={centreOf} />}
          </g>
        )}
        {lettered && <Letters place="middle" placeOf={letterPlace} />}
        {!playing && <Marks marks={marks} colours={colours} centreOf={centreOf} />}
        {lettered && <Letters place="aside" placeOf={letterPlace} />}
        {lettered && <Letters place="above" placeOf={letterPlace} />}
      </svg>
      {taker && (
        <>
          <Spots
            rows={ROWS.map((row) => row.map((point) => pointSpot(point, scene, colours, taker, marks)))}
            home="G"
            enabled={taker.enabled && !playing}
            catchArrows={!leaveArrows}
            onPick={taker.pick}
            onCancel={taker.cancel}
            onPoint={setPointed}
          />
          {!playing && <TurnButton taker={taker} />}
          {scene.hand?.some(Boolean) && (
            <p class="visually-hidden">
              {t("board.hands", { [colours[1]]: scene.hand[0], [colours[2]]: scene.hand[1] })}
            </p>
          )}
        </>
      )}
    </>
  );
}
