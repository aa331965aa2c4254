import { useState } from "preact/hooks";
import { t } from "../../texts";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import type { Shared } from "./snippet";

const Share = lazy(async () => (await import("./Share")).Share);

/** Leads to the picture of a position, and to the code that embeds it. */
export function ShareButton(shared: Shared) {
  // A reply or a line may go on behind the dialog, which keeps what was there when it opened.
  const [kept, keep] = useState<Shared>();
  return (
    <>
      <Button icon="share" look="quiet small icon-only share-button" onClick={() => keep(shared)}>
        {t("share")}
      </Button>
      {kept && (
        <Dialog title={t("share")} wide onClose={() => keep(undefined)}>
          <Share {...kept} />
        </Dialog>
      )}
    </>
  );
}
