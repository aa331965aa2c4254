import { useLayoutEffect, useRef } from "preact/hooks";
import { useTroubleText } from "../ui/trouble";

/** Says that the server isn't answering. It tells the style sheets its height, so that a board can make room. */
export function Connection() {
  const trouble = useTroubleText();
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      document.documentElement.style.setProperty("--notice", `${entry?.contentRect.height ?? 0}px`),
    );
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="connection" aria-live="assertive" ref={row}>
      {trouble && <p class="toast">{trouble}</p>}
    </div>
  );
}
