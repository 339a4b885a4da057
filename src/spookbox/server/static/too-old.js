// Tells a browser that is too old so. Such a browser may parse no module and no newer syntax, so
// this is a plain ES5 script, which the build leaves alone and which has its own translations.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none.
// biome-ignore-all lint/complexity/useOptionalChain: ES5 has none.
(function () {
  // What the layout cannot do without. Safari 16, Chrome 108 and Firefox 121 were the first with all.
  var NEEDED = "(container-type: size) and (height: 1dvh) and selector(:has(a))";
  var OLDEST = "Safari 16 (iOS 16), Chrome 108, Firefox 121";
  var MESSAGES = {
    de: "Dieser Browser ist zu alt für Spookbox. Bitte aktualisiere ihn. Das Spiel läuft ab:",
    en: "This browser is too old for Spookbox. Please update it. The game needs at least one of:",
    es: "Este navegador es demasiado antiguo para Spookbox. Actualízalo. El juego funciona desde:",
    fr: "Ce navigateur est trop ancien pour Spookbox. Mets-le à jour. Le jeu marche à partir de :",
    nl: "Deze browser is te oud voor Spookbox. Werk hem bij. Het spel werkt vanaf:",
  };

  if (window.CSS && CSS.supports && CSS.supports(NEEDED)) return;

  var wanted = (navigator.language || "").slice(0, 2);
  var language = MESSAGES[wanted] ? wanted : "en";
  var notice = document.createElement("main");
  notice.lang = language;
  notice.style.cssText =
    "max-width: 26em; margin: 2em auto; padding: 1.5em; border-radius: 1em; text-align: center;" +
    "font: 20px/1.5 sans-serif; color: #2a1740; background: #fdf0d5";
  notice.innerHTML = '<img src="icon.svg" alt="" width="120"><p role="alert"></p><strong></strong>';
  notice.children[1].textContent = MESSAGES[language];
  notice.children[2].textContent = OLDEST;
  document.body.replaceChild(notice, document.getElementById("app"));
})();
