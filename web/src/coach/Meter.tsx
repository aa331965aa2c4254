import "./overview.css";

/** How much of something is done, as a bar and in figures. */
export function Meter({ done, total }: { done: number; total: number }) {
  return (
    <span class="meter">
      <span class="meter-bar">
        <span style={{ width: done > 0 ? `max(6px, ${(100 * done) / total}%)` : "0" }} />
      </span>
      <span class="meter-count">{`${done} / ${total}`}</span>
    </span>
  );
}
