import type { Side } from "../lib/types";

export type Colour = "blue" | "red";
export type Colours = Record<Side, Colour>;

/** The radius that pieces are drawn at, in board units. */
const PIECE_RADIUS = 42;

function Shade({ id, vertical }: { id: string; vertical?: boolean }) {
  return (
    <linearGradient id={id} class={`shade ${id}`} x1="0" y1="0" x2={vertical ? 0 : 0.35} y2="1">
      <stop offset="0" />
      <stop offset="1" />
    </linearGradient>
  );
}

/** Blue carries a ring and red a star, so that the sides differ without their colours. */
const EMBLEMS: Record<Colour, string> = {
  blue: "M0-19a19 19 0 1 0 .01 0zm0 6.5a12.5 12.5 0 1 1-.01 0z",
  red: "M0-22Q4.5-4.5 22 0 4.5 4.5 0 22-4.5 4.5-22 0-4.5-4.5 0-22z",
};

/** The gradients and pieces that every board on the page refers to. It is rendered once. */
export function Artwork() {
  return (
    <svg class="artwork" aria-hidden="true">
      <defs>
        <Shade id="wood" />
        <Shade id="dish" vertical />
        <Shade id="bevel" vertical />
        <Shade id="hollow" vertical />
        <radialGradient id="recess" class="shade recess" cy="0.58" r="0.58">
          <stop offset="0.72" />
          <stop offset="1" />
        </radialGradient>
        <radialGradient id="shadow" class="shade shadow">
          <stop offset="0.68" />
          <stop offset="1" />
        </radialGradient>
        {Object.entries(EMBLEMS).map(([colour, emblem]) => (
          <>
            <Shade id={`${colour}-rim`} />
            <Shade id={`${colour}-face`} />
            <g id={`piece-${colour}`}>
              <circle r={PIECE_RADIUS} fill={`url(#${colour}-rim)`} />
              <circle r="32" fill={`url(#${colour}-face)`} />
              <path d={emblem} fill="#fff" fill-opacity="0.9" fill-rule="evenodd" />
            </g>
          </>
        ))}
      </defs>
    </svg>
  );
}

/** A piece centred on the origin. When it fades, it pales into its backing: over wood, blue would turn grey. */
export function Piece({ colour }: { colour: Colour }) {
  return (
    <g>
      <circle class="backing" r={PIECE_RADIUS - 0.5} />
      <use href={`#piece-${colour}`} />
    </g>
  );
}

/** Returns a path of gently waving lines across a board, for the grain of its wood. */
export function grainPath(width: number, top: number, bottom: number): string {
  let path = "";
  for (let line = 0, y = top + 30; y < bottom - 28; line++, y += 9 + ((line * 7) % 5) * 4) {
    const sway = 9 * Math.sin(line * 0.45);
    path += `M4 ${y}c${width * 0.3} ${sway.toFixed(1)} ${width * 0.6} ${(-sway * 1.4).toFixed(1)} ${width - 8} 0`;
  }
  return path;
}
