import { render } from "preact";
import "./art/tokens.css";
import "./shell/ui/base.css";
import { App } from "./shell/app";
import { speak } from "./shell/messages";
import { settings } from "./shell/settings";

speak(settings.value.language).then(() => {
  render(<App />, document.getElementById("app") as HTMLElement);
});
