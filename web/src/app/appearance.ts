import { language } from "../lib/i18n";
import { settings } from "../lib/settings";

/** Keeps the document's language and theme in step with the settings and the system. */
export function followAppearance() {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  function apply() {
    const { theme } = settings.get();
    const systemTheme = systemDark.matches ? "dark" : "light";
    root.lang = language();
    root.dataset.theme = theme === "system" ? systemTheme : theme;
    const background = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
  }
  apply();
  settings.subscribe(apply);
  systemDark.addEventListener("change", apply);
}
