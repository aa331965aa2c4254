import { render } from "preact";
import { App } from "./app/App";
import { followAppearance } from "./app/appearance";

followAppearance();
const root = document.getElementById("app");
if (root) render(<App />, root);
