const CONTROLS = 'a[href], button:not([disabled], [tabindex="-1"])';

/** The last control before a gap in the page, or else the first after it, in the smallest part that has one. */
function controlNear(parent: Element, next: Node | null): HTMLElement | undefined {
  const precedes = (control: Element) =>
    next?.isConnected ? next.compareDocumentPosition(control) === Node.DOCUMENT_POSITION_PRECEDING : true;
  for (let part: Element | null = parent; part && !part.matches("main, #app"); part = part.parentElement) {
    const controls = [...part.querySelectorAll<HTMLElement>(CONTROLS)].filter(({ offsetParent }) => offsetParent);
    if (controls.length > 0) return controls.findLast(precedes) ?? controls[0];
  }
  return undefined;
}

/**
 * When the control that has the focus leaves a screen, hands the focus to the one in its place or beside it.
 * Otherwise the keyboard and a screen reader would start again from the top of the page.
 */
export function keepFocus(root: Element) {
  let focused: Node | null = null;
  root.addEventListener("focusin", ({ target }) => {
    focused = target as Node;
  });
  new MutationObserver((changes) => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const lost = focused;
    focused = null;
    const gap = changes.findLast(({ removedNodes }) => [...removedNodes].some((node) => node.contains(lost)));
    if (gap?.target instanceof Element) controlNear(gap.target, gap.nextSibling)?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
