import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Starts a review, a puzzle or a step at the top of the page, and gives the focus to the element that takes the returned ref.
 * The link that led here has gone, and a screen reader should begin with what is new.
 */
export function useArrival<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}
