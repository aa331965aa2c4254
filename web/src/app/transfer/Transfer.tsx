import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { type Loading, loadFile, savedText } from "./file";
import { t } from "./texts";
import "./transfer.css";

function save() {
  const now = new Date();
  const href = URL.createObjectURL(new Blob([savedText(now)], { type: "application/json" }));
  // Swedish writes the local date as YYYY-MM-DD.
  Object.assign(document.createElement("a"), { href, download: `inarow-${now.toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves all that the browser holds to a file, and merges such a file in. */
export function Transfer() {
  const picker = useRef<HTMLInputElement>(null);
  const [loading, setLoading] = useState<Loading>();

  async function load(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    setLoading(undefined);
    if (file) setLoading(await loadFile(file));
    // Otherwise the same file, picked again, would be no change.
    input.value = "";
  }

  return (
    <section class="transfer">
      <h3 class="caption">{t("title")}</h3>
      <p class="muted small">{t("about")}</p>
      <div class="row">
        <Button onClick={save}>{t("save")}</Button>
        <Button onClick={() => picker.current?.click()}>{t("load")}</Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <div role="status">
        {loading && (
          <p
            class={`outcome small tone-${loading.outcome === "loaded" ? "good" : "bad"}`}
            ref={(element) => element?.scrollIntoView({ block: "nearest" })}
          >
            {t(loading.outcome, { ...loading })}
          </p>
        )}
      </div>
    </section>
  );
}
