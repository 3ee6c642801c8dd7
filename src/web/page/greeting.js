// Runs while the rest of the page is still arriving, and in browsers that are too old for the rest.
(() => {
  const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Contents} */
  const { words, parts } = JSON.parse(find("contents").textContent);
  const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in words) || "en";
  const isModern = "DecompressionStream" in window && "WebAssembly" in window && HTMLScriptElement.supports("importmap");
  document.documentElement.lang = language;
  find("status").textContent = isModern ? words[language].loading : words[language].tooOld;
  find("progress").hidden = !isModern;

  // A page that is one file has its parts in pieces, in base64.
  const letters = (parts.reduce((sum, part) => sum + part.size, 0) * 4) / 3;
  const observer = new MutationObserver(() => {
    const pieces = Array.from(document.querySelectorAll("[data-part]"), (piece) => /** @type {Text} */ (piece.firstChild));
    const arrived = pieces.reduce((sum, text) => sum + (text ? text.length : 0), 0);
    find("progress").setAttribute("value", String((0.7 * arrived) / letters));
  });
  observer.observe(document.body, { childList: true });
  document.addEventListener("DOMContentLoaded", () => observer.disconnect());
})();
