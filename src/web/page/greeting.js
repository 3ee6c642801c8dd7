// Runs while the rest of the page is still arriving, and in browsers that are too old for the rest.
(() => {
  const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Contents} */
  const { words } = JSON.parse(find("contents").textContent);
  const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in words) || "en";
  const isModern = "WebAssembly" in window && "supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap");
  document.documentElement.lang = language;
  find("status").textContent = isModern ? words[language].loading : words[language].tooOld;
  find("progress").hidden = !isModern;
})();
