import { render } from "preact";
import { App } from "./app/App";
import { followAppearance } from "./app/appearance";
import { keepFocus } from "./app/focus";

followAppearance();
const root = document.getElementById("app");
if (root) {
  keepFocus(root);
  render(<App />, root);
}
