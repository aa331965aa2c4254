import { useEffect, useState } from "preact/hooks";
import { t } from "../texts";
import { Button } from "./Button";

/** The clipboard API exists only over HTTPS and on this machine, so a home network needs the old way. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "visually-hidden" });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Copies `text`, or by default the page's address, and says that it did. */
export function CopyButton({ text, look, children }: { text?: string; look?: string; children: string }) {
  const [outcome, setOutcome] = useState<"copy.done" | "copy.failed">();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <Button
      icon={outcome === "copy.done" ? "check" : "link"}
      look={look}
      onClick={async () => setOutcome((await copy(text ?? location.href)) ? "copy.done" : "copy.failed")}
    >
      <span aria-live="polite">{outcome ? t(outcome) : children}</span>
    </Button>
  );
}
