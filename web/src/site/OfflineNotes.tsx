import { useLayoutEffect } from "preact/hooks";
import { useStore } from "../lib/store";
import { Button } from "../ui/Button";
import { installOffer, keepOffline, offlineNews, offlineState } from "./offline";
import "./offline.css";
import { t } from "./texts";

const NEWS_MS = 6000;

/** Starts the copy, and says once that the site now works offline, or why it doesn't. It floats, since the board must not move. */
export function OfflineNews() {
  const news = useStore(offlineNews);
  useLayoutEffect(() => void keepOffline(), []);
  const dismiss = () => offlineNews.set(undefined);
  useLayoutEffect(() => {
    const timer = setTimeout(dismiss, news === "ready" ? NEWS_MS : 2 * NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div role="status">
      {news && (
        <button type="button" class="news" onClick={dismiss}>
          {t(news)}
        </button>
      )}
    </div>
  );
}

export function OfflineSettings() {
  const install = useStore(installOffer);
  return (
    <>
      <p class="offline-state">{t(useStore(offlineState))}</p>
      {install && <Button onClick={install}>{t("install")}</Button>}
    </>
  );
}
