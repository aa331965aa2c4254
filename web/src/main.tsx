import { render } from "preact";
import { App } from "./app/App";
import { followAppearance } from "./app/appearance";
import { keepFocus } from "./app/focus";
import { startEngine } from "./lib/engine";
import { site } from "./lib/site";

followAppearance();
const root = document.getElementById("app");
if (root) {
  keepFocus(root);
  render(<App />, root);
}
if (site) startEngine(site);
