import { type Colour, Piece } from "./Artwork";

/**
 * What a plan says of an empty cell. The signs differ in shape: a small piece for a cell that a side will get, half of
 * one for each cell of a pair, a piece in a sunburst for the cell that wins, and a cross for one that loses. A `tap` is
 * unseen, and only takes a pointer.
 */
export type SignName = "own" | "half" | "target" | "cross" | "tap";

const CROSS = "M-15-15 15 15M15-15-15 15";
const BURST = Array.from({ length: 20 }, (_, index) => {
  const [radius, angle] = [index % 2 === 0 ? 46 : 33, (index * Math.PI) / 10];
  return `${(radius * Math.sin(angle)).toFixed(1)},${(radius * Math.cos(angle)).toFixed(1)}`;
}).join(" ");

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
    <>
      {name === "target" ? <polygon class="sign-burst" points={BURST} /> : <circle class="sign-plate" r="26" />}
      {name === "half" ? (
        <path class="sign-half" d="M0-26a26 26 0 0 0 0 52z" />
      ) : (
        <g transform="scale(.48)" stroke="none">
          <Piece colour={colour} />
        </g>
      )}
    </>
  );
}
