import { useLayoutEffect } from "preact/hooks";

export type Offered = { text: string; file?: File };

function offeredIn(data: DataTransfer | null): Offered | undefined {
  // Tabs stay, since the last of them are a spreadsheet's empty cells.
  const text = (data?.getData("text") ?? "").replace(/[\r\n]+$/, "");
  const file = data?.files[0];
  // A spreadsheet copies its cells both as text and as a picture.
  if (text.trim()) return { text };
  return file && { text: "", file };
}

/** Hears of what is pasted outside a field, and of what is dropped anywhere. `take` gets a signal that a newer one aborts. */
export function usePasting(take: (offered: Offered, signal: AbortSignal) => void, key: unknown) {
  useLayoutEffect(() => {
    const listening = new AbortController();
    let taking = new AbortController();
    function offer(offered: Offered | undefined) {
      if (!offered) return;
      taking.abort();
      taking = new AbortController();
      take(offered, taking.signal);
    }
    const hasFile = ({ dataTransfer }: DragEvent) => !!dataTransfer?.types.includes("Files");
    const options = { signal: listening.signal };
    document.addEventListener(
      "paste",
      ({ clipboardData }) => document.querySelector("dialog[open], textarea") || offer(offeredIn(clipboardData)),
      options,
    );
    // Otherwise the browser would leave the page for the file.
    document.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault(), options);
    document.addEventListener(
      "drop",
      (event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        offer({ text: "", file });
      },
      options,
    );
    return () => {
      listening.abort();
      taking.abort();
    };
  }, [key]);
}
