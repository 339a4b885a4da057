// What happens when one of the page's own files does not arrive. It may be the main script or the
// texts, so this is a plain script, which the build leaves alone and which has its own translations.
(() => {
  const TEXTS = {
    de: ["Ein Teil von Spookbox wurde nicht geladen.", "Neuer Versuch"],
    en: ["A part of Spookbox did not load.", "Try again"],
    es: ["Una parte de Spookbox no se ha cargado.", "Reintentar"],
    fr: ["Une partie de Spookbox ne s’est pas chargée.", "Réessayer"],
    nl: ["Een deel van Spookbox is niet geladen.", "Opnieuw proberen"],
  };
  const PATIENCE_MS = 8000;
  const RETRY_AFTER_MS = 1000;
  const RELOAD_AGAIN_AFTER_MS = 30000;

  /** Give an empty page something to read and tap. The client takes its place if it does start. */
  function explain() {
    const app = document.getElementById("app");
    if (!app || app.firstChild) return;
    const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => TEXTS[code]);
    const [message, retry] = TEXTS[language || "en"];
    app.innerHTML = `<main lang="${language || "en"}"><img src="icon.svg" alt="" width="120">
      <p role="alert">${message}</p><button type="button">↻ ${retry}</button></main>`;
    app.firstChild.style.cssText = `display: grid; justify-items: center; gap: 1em; max-width: 20em;
      margin: 2em auto; padding: 1em; border-radius: 1em; font: 20px sans-serif; text-align: center;
      color: #33203f; background: #fdf1d6`;
    const button = app.querySelector("button");
    button.style.cssText = `padding: 0.8em 1.2em; border: 2px solid; border-radius: 2em;
      font: inherit; background: #ffc447`;
    button.onclick = () => location.reload();
  }

  /**
   * Many browsers never fetch a module again once it has failed, and after an upgrade its name is
   * gone. A reload mends both, and loses nothing. It waits until the server is there to answer it.
   */
  async function reloadWhenPossible() {
    const [{ type }] = performance.getEntriesByType("navigation");
    let mayHelp = type !== "reload" || performance.now() > RELOAD_AGAIN_AFTER_MS;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
      const answer = await fetch(document.baseURI, { cache: "no-store" }).catch(() => null);
      if (answer?.ok) break;
      mayHelp = true;
    }
    if (mayHelp) location.reload();
  }

  let recovering = false;
  async function onLost() {
    explain();
    if (recovering) return;
    recovering = true;
    await reloadWhenPossible();
    recovering = false;
  }

  const OURS = "script[type=module], link[rel=stylesheet]";
  addEventListener("error", ({ target }) => target.matches?.(OURS) && onLost(), true);
  addEventListener("vite:preloadError", onLost);
  setTimeout(explain, PATIENCE_MS);
})();
