// Finds what is wrong with the layout of whatever is on the screen. It knows no screen.

import type { Page } from "@playwright/test";

export interface Size {
  width: number;
  height: number;
  /** The browser's text size, in percent. */
  text?: number;
}

export const sizeName = ({ width, height, text }: Size) => `${width}×${height}${text ? ` at ${text}%` : ""}`;

/** Returns a function that resizes the window, and sets the text size as the browser's own setting does. */
export async function resizer(page: Page) {
  const browser = await page.context().newCDPSession(page);
  let current = 100;
  return async ({ width, height, text = 100 }: Size) => {
    if (text !== current) await browser.send("Page.setFontSizes", { fontSizes: { standard: (16 * text) / 100 } });
    current = text;
    await page.setViewportSize({ width, height });
  };
}

/** With no Japanese font, a narrow letter and a wide one are drawn as the same box, which is no use to measure. */
export async function drawableLanguages(page: Page): Promise<string[]> {
  const [narrow, wide] = await page.evaluate(() => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    return ["ｱ", "語"].map((letter) => context?.measureText(letter).width);
  });
  if (narrow === wide) console.warn("There is no Japanese font, so the layout in Japanese is not checked.");
  return narrow === wide ? ["en", "ru"] : ["en", "ja", "ru"];
}

/**
 * Runs in the page, in each language in turn. It names what overlaps, what is cut off, and which of the elements that
 * `inSight` selects can't be seen whole without scrolling.
 */
export async function layoutFaults({ languages, inSight }: { languages: string[]; inSight: string[] }) {
  /** Pixels by which boxes may meet. */
  const SLACK = 1.5;
  const CONTROLS = "a, button, input, textarea";
  /** These fade or end in an ellipsis on purpose: a long line of moves, a name that someone typed, quoted input. */
  const SHORTENED = ".folded, bdi, .message .notation";

  interface Box {
    left: number;
    right: number;
    top: number;
    bottom: number;
  }
  interface Part {
    element: Element;
    name: string;
    box: Box;
    /** The bar that holds it, if the page scrolls under that. */
    bar?: Element;
  }

  const nameOf = (element: Element) =>
    element.matches(CONTROLS)
      ? `[${element.textContent?.slice(0, 30)}]`
      : `.${element.classList[0] ?? element.tagName}`;
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }: Box) => right - left > SLACK && bottom - top > SLACK;
  const fitsAcross = (inner: Box, outer: Box) => inner.left > outer.left - SLACK && inner.right < outer.right + SLACK;
  const fits = (inner: Box, outer: Box) =>
    fitsAcross(inner, outer) && inner.top > outer.top - SLACK && inner.bottom < outer.bottom + SLACK;

  /** The box of each line of a text, less the room that a font leaves above and below its letters. */
  function linesOf(text: Node): Box[] {
    const range = document.createRange();
    range.selectNode(text);
    return Array.from(range.getClientRects(), ({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 8,
      bottom: bottom - height / 8,
    }));
  }

  function inspect(): string[] {
    const faults: string[] = [];
    const parts: Part[] = [];
    const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
    const everywhere = { ...screen, top: Number.NEGATIVE_INFINITY, bottom: Number.POSITIVE_INFINITY };

    /** `frame` is the nearest box that must hold the element, and `pane` is what scrolling leaves in view. */
    function visit(element: Element, frame: Box, pane: Box, bar?: Element) {
      const style = getComputedStyle(element);
      if (style.display === "none" || style.visibility === "hidden" || style.clipPath === "inset(50%)") return;
      // The unseen buttons over a board, and the logo, whose discs overlap.
      if (element.matches(".spots, .brand svg") || style.opacity === "0") return;
      const box = element.getBoundingClientRect();
      if (style.position === "fixed" || (style.position === "sticky" && style.backgroundColor !== "rgba(0, 0, 0, 0)")) {
        bar = element;
      }
      function add(name: string, whole: Box) {
        if (!hasArea(whole)) return;
        if (!fits(whole, frame) && !element.closest(SHORTENED)) faults.push(`${name} is cut off, or spills out`);
        parts.push({ element, name, bar, box: common(common(whole, pane), frame) });
      }

      if (element.matches(".board > svg")) {
        add("the board", box);
        for (const text of element.querySelectorAll(".mark-label text")) {
          const plate = text.parentElement?.firstElementChild?.getBoundingClientRect();
          if (plate && !fitsAcross(text.getBoundingClientRect(), plate))
            faults.push(`“${text.textContent}” spills out`);
        }
      } else if (element.matches(`.button, button:not(.text-button), input, textarea, svg.icon, .piece-icon, img`)) {
        add(nameOf(element), box);
      }
      if (element instanceof SVGElement || element.matches("textarea")) return;

      if (/auto|scroll/.test(style.overflowY)) {
        pane = common(pane, box);
        frame = { ...everywhere, left: box.left, right: box.right };
      } else if (style.overflowX !== "visible" || element.matches(".button, .tile, .segments > *, .tabs a")) {
        frame = box;
      } else if (element.matches(".card")) {
        frame = { ...frame, left: box.left, right: box.right };
      }
      for (const child of element.childNodes) {
        if (child instanceof Element) visit(child, frame, pane, bar);
        else if (child.textContent?.trim()) {
          for (const line of linesOf(child)) add(`“${child.textContent.slice(0, 30)}”`, line);
        }
      }
    }

    const root = document.querySelector("dialog[open]") ?? document.body;
    visit(root, everywhere, everywhere);
    if (document.documentElement.scrollWidth > screen.right) faults.push("the page scrolls sideways");

    // The page keeps room for a bar, and scrolls out from under it. A notice has no such excuse.
    const layerOf = ({ bar }: Part) => (bar?.closest("[aria-live]") ? undefined : bar);
    const isOnBoard = (a: Part, b: Part) => a.name === "the board" && a.element.parentElement?.contains(b.element);
    parts.forEach((a, index) => {
      for (const b of parts.slice(index + 1)) {
        if (!hasArea(common(a.box, b.box)) || layerOf(a) !== layerOf(b)) continue;
        if (a.element.contains(b.element) || b.element.contains(a.element) || isOnBoard(a, b)) continue;
        faults.push(`${a.name} and ${b.name} overlap`);
      }
    });

    const bars = [...new Set(parts.flatMap(({ bar }) => bar ?? []))].filter((bar) => bar !== root);
    for (const selector of inSight) {
      const element = root.querySelector(selector);
      if (!element) continue;
      const box = element.getBoundingClientRect();
      const covers = (bar: Element) =>
        !bar.contains(element) && !element.contains(bar) && hasArea(common(box, bar.getBoundingClientRect()));
      const rows = new Set(Array.from(element.children, (child) => child.getBoundingClientRect().top));
      if (selector === ".toolbar" && rows.size > 1) faults.push("the toolbar wraps");
      if (!fits(box, screen) || bars.some(covers)) faults.push(`${selector} is out of sight`);
    }
    return [...new Set(faults)];
  }

  const found: Record<string, string[]> = {};
  for (const language of languages) {
    // As when another tab changes the setting.
    const key = "inarow.settings";
    const { data } = JSON.parse(localStorage.getItem(key) ?? "{}");
    localStorage.setItem(key, JSON.stringify({ version: 1, data: { ...data, language } }));
    dispatchEvent(new StorageEvent("storage", { key }));
    await new Promise((rendered) => setTimeout(rendered));
    // The notice measures itself in the next frame.
    if (document.querySelector(".toast")) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    found[language] = document.documentElement.lang === language ? inspect() : ["the language didn't change"];
  }
  return found;
}
