/** Blue wins by waiting on f3. */
export const WAITING = "44442553333642122243735555777";

/** Red holds a draw with the pair a1 and b1, and with the even cells of two columns. */
export const PAIRED = "4444446566656555";

/** Blue's plainest error is move 7, and move 13 decides the game for no short reason. */
export const SLOW_LOSS = "4446345224641373751313";
