import { useState } from "preact/hooks";
import { pageReachable, troubles } from "../lib/api";
import { useStore } from "../lib/store";
import { useWork } from "../lib/useWork";
import { t } from "../texts";
import { Button } from "./Button";
import { Message } from "./GameLayout";

/** Says what failed, and offers a reload, which waits for the server: without one it would take the page away. */
export function Reload({ title }: { title: string }) {
  const [asked, setAsked] = useState(false);
  useWork(asked && "reload", (signal) => pageReachable(signal).then(() => location.reload()));
  const delayed = useStore(troubles).size > 0;
  return (
    <Message title={title}>
      {asked && delayed && <p>{t("load.waiting")}</p>}
      <Button unavailable={asked} onClick={() => setAsked(true)}>
        {t("retry")}
      </Button>
    </Message>
  );
}
