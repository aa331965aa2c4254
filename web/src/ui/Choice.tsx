import type { ComponentChildren } from "preact";

interface Props<Value> {
  legend: string;
  value: Value;
  options: { value: Value; label: ComponentChildren; name?: string; lang?: string }[];
  onChange(value: Value): void;
  /** More ways to make the same choice. */
  children?: ComponentChildren;
}

/** A row of buttons, one of which is pressed. An option's `name` replaces a label too short to be read aloud. */
export function Choice<Value extends string | number>({ legend, value, options, onChange, children }: Props<Value>) {
  return (
    <fieldset class="choice">
      <legend class="caption">{legend}</legend>
      <div class="segments">
        {options.map((option) => (
          <button
            key={option.value}
            type="button"
            lang={option.lang}
            aria-label={option.name}
            aria-pressed={option.value === value}
            onClick={() => option.value === value || onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
      {children}
    </fieldset>
  );
}

export function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      {label}
    </button>
  );
}
