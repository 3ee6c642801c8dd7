// Runs while the rest of the page is still arriving, and in browsers that are too old for the rest.
(() => {
  const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Contents} */
  const { words, pieceCount } = JSON.parse(find("contents").textContent);
  const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in words) || "en";
  const isModern = "WebAssembly" in window && "supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap");
  document.documentElement.lang = language;
  find("status").textContent = isModern ? words[language].loading : words[language].tooOld;
  find("progress").hidden = !isModern;

  // A page that is one file has its parts in pieces.
  const pieces = document.getElementsByTagName("template");
  const observer = new MutationObserver(() => {
    find("progress").setAttribute("value", String((0.7 * pieces.length) / (pieceCount || 1)));
  });
  observer.observe(document.body, { childList: true });
  document.addEventListener("DOMContentLoaded", () => observer.disconnect());
})();
