import { render } from "preact";
import "./art/tokens.css";
import "./ui/base.css";
import { App } from "./app/app";
import { setLanguage } from "./device/language";
import { settings } from "./device/settings";
import { installInputLayer } from "./ui/input";

installInputLayer();
setLanguage(settings.value.language).then(() => {
  render(<App />, document.getElementById("app") as HTMLElement);
});
