import type { ComponentType } from "preact";
import { useWork } from "../lib/useWork";
import { t } from "../texts";
import { Reload } from "./Reload";

/** A browser remembers a failed import, and the server may have a newer page by now: only a reload helps. */
export const LoadFailed = () => <Reload title={t("load.failed")} />;

/** Returns a component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const { problem } = useWork(!Loaded && "code", async () => {
      Loaded = await load();
    });
    if (Loaded) return <Loaded {...props} />;
    return problem ? <LoadFailed /> : null;
  };
}
