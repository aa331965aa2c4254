import { type Colour, Piece } from "./Artwork";

/**
 * What a plan says of an empty cell. The signs differ in shape: a small piece for a cell that a side will get, half of
 * one for each cell of a pair, a piece in a target for the cell that wins, and a cross for one that loses. A `tap` is
 * unseen, and only takes a pointer.
 */
export type SignName = "own" | "half" | "target" | "cross" | "tap";

const CROSS = "M-15-15 15 15M15-15-15 15";

/** A sign centred on the origin, as large as a cell. */
export function Sign({ name, colour }: { name: SignName; colour: Colour }) {
  if (name === "tap") return <rect class="sign-tap" x="-50" y="-50" width="100" height="100" />;
  if (name === "cross") {
    return (
      <>
        <path class="sign-casing" d={CROSS} />
        <path class="sign-cross" d={CROSS} />
      </>
    );
  }
  return (
    <g class={`sign-${name}`}>
      <circle class="sign-plate" r={name === "target" ? 43 : 27} />
      {name === "target" && <circle class="sign-inner" r="32" />}
      {name === "half" ? (
        <path d="M0-27a27 27 0 0 0 0 54z" />
      ) : (
        <g transform="scale(.52)" stroke="none">
          <Piece colour={colour} />
        </g>
      )}
    </g>
  );
}
