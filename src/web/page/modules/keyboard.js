// Keys, and the text that they type when a name is asked for.

import { canvas, element, word } from "#document";

/** These stay the browser's, as does anything with Ctrl, Alt or Command. */
const BROWSERS_KEYS = ["Tab", "F5", "F6", "F11", "F12"];
/** While a name is typed, these go on working the keyboard on the screen. */
const MOVING_KEYS = /^(Arrow|Escape|Page)/;

const field = element("typing", HTMLInputElement);

/** @param {import("#loop").Loop} loop */
export function connectTheKeyboard(loop) {
  /** @type {Set<string>} */
  const held = new Set();
  addEventListener("keydown", (event) => {
    const { code, key, repeat } = event;
    const isForAButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(key);
    if (loop.hasFailed || isForAButton || event.isComposing || BROWSERS_KEYS.includes(code)) return;
    if (!field.hidden && !MOVING_KEYS.test(code)) return type(event, loop);
    if (event.ctrlKey || event.altKey || event.metaKey || !isTheConsoles(code)) return;
    event.preventDefault();
    held.add(code);
    // One who has strayed onto a screen reader's button gets the keys back by playing on.
    if (event.target instanceof HTMLButtonElement && key !== "Shift") canvas.focus({ preventScroll: true });
    const text = [...key].length === 1 ? key : undefined;
    loop.give((page) => {
      if (text && !event.shiftKey) page.learnLetter(code, text.toLowerCase());
      page.pressKey(code, text, repeat);
    });
  });
  addEventListener("keyup", ({ code, key }) => {
    // A Mac does not tell of keys that come up while Command is down.
    const released = (key === "Meta" ? [...held] : [code]).filter((code) => held.delete(code));
    loop.give((page) => released.forEach((code) => page.releaseKey(code)));
  });

  field.addEventListener("input", (event) => takeText(loop, !(/** @type {InputEvent} */ (event).isComposing)));
  field.addEventListener("compositionend", () => takeText(loop, true));
  loop.followers.push((_, { takesText }) => {
    if (field.hidden !== takesText) return;
    [field.hidden, field.value] = [!takesText, ""];
    field.setAttribute("aria-label", word("typing"));
    (takesText ? field : canvas).focus({ preventScroll: true });
  });

  // Other browsers tell of a key's letter only when it is pressed, and a frame may not be told at all.
  navigator.keyboard?.getLayoutMap().then(
    (letters) => loop.give((page) => letters.forEach((letter, code) => page.learnLetter(code, letter))),
    () => {},
  );
}

/**
 * Keys such as those for the volume are left alone.
 * @param {string} code
 */
function isTheConsoles(code) {
  return code !== "" && !/^(Audio|Browser|Media|Launch|Volume)/.test(code);
}

/**
 * Letters are left to the field, which knows of accents and input methods.
 * @param {KeyboardEvent} event
 * @param {import("#loop").Loop} loop
 */
function type(event, loop) {
  field.focus({ preventScroll: true });
  if (event.key === "Backspace") {
    loop.give((page) => page.eraseText());
  } else if (event.repeat) {
    // The key that opened the page may still be down.
    event.preventDefault();
  } else if (event.key === "Enter") {
    loop.give((page) => page.enterText());
  }
}

/**
 * @param {import("#loop").Loop} loop
 * @param {boolean} isFinal
 */
function takeText(loop, isFinal) {
  const text = field.value;
  if (isFinal) field.value = "";
  loop.give((page) => {
    if (isFinal) page.typeText("", false);
    page.typeText(text, isFinal);
  });
}
