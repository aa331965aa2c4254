import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears every key pressed on the page. The listener stays put: one that was added afresh at each render would miss a
 * key whose earlier listener had caused that render.
 */
export function useKeys(press: (event: KeyboardEvent) => void) {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => latest.current(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
