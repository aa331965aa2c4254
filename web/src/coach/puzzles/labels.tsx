import { t } from "./texts";

const GRADE_DOTS = [1, 2, 3, 4, 5];

export function gradeName(grade: number): string {
  const key = `grade.${grade}`;
  return t.has(key) ? t(key) : String(grade);
}

/** Returns nothing for a theme that the page has no name for. */
export function themeName(theme: string): string | undefined {
  const key = `theme.${theme}`;
  return t.has(key) ? t(key) : undefined;
}

export function Grade({ grade }: { grade: number }) {
  return (
    <span class="grade">
      <span class="grade-dots" aria-hidden="true">
        {GRADE_DOTS.map((dot) => (
          <span key={dot} class={dot <= grade ? "full" : undefined} />
        ))}
      </span>
      {gradeName(grade)}
    </span>
  );
}
