import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../texts";
import { Button } from "./Button";
import { Message } from "./GameLayout";

/** Returns a component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state === "loading") return null;
    // A browser remembers a failed import, and the server may have a newer page by now: only a reload helps.
    return (
      <Message title={t("load.failed")}>
        <Button onClick={() => location.reload()}>{t("retry")}</Button>
      </Message>
    );
  };
}
