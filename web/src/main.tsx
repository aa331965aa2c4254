import { render } from "preact";
import { App } from "./app/App";
import { followAppearance } from "./app/appearance";
import { keepFocus } from "./app/focus";
import { deliverMoves } from "./friend/outbox";
import { startEngine } from "./lib/engine";
import { EMBEDDED } from "./lib/frame";
import { site } from "./lib/site";

followAppearance();
if (!EMBEDDED) deliverMoves();
const root = document.getElementById("app");
if (root) {
  keepFocus(root);
  render(<App />, root);
}
if (site) startEngine(site);
