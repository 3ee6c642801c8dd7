// The tab around the game: its title and address, its focus, being hidden, and filling the screen.

import { canvas, showInTheAddress } from "#document";

/** @param {import("#loop").Loop} loop */
export function connectTheWindow(loop) {
  /** @type {Partial<Wishes>} */
  let before = { isFullScreen: false };
  const tellOfTheScreen = () => loop.give((page) => page.setFullScreen(Boolean(document.fullscreenElement)));
  loop.followers.push((_, wishes) => {
    if (wishes.title !== before.title) {
      document.title = wishes.title;
      canvas.setAttribute("aria-label", wishes.title);
    }
    if (wishes.language !== before.language) document.documentElement.lang = wishes.language;
    if (wishes.isOnAButton !== before.isOnAButton) canvas.style.cursor = wishes.isOnAButton ? "pointer" : "";
    if (wishes.cartridge !== before.cartridge) showInTheAddress(wishes.cartridge);
    if (wishes.isFullScreen !== before.isFullScreen) fillTheScreen(wishes.isFullScreen).catch(tellOfTheScreen);
    before = wishes;
  });
  document.addEventListener("fullscreenchange", tellOfTheScreen);
  document.addEventListener("visibilitychange", () => loop.give((page) => page.hide(document.hidden)));
  addEventListener("pagehide", () => loop.give((page) => page.hide(true)));
  addEventListener("pageshow", () => loop.give((page) => page.hide(document.hidden)));
  addEventListener("focus", () => loop.give((page) => page.focus(true)));
  addEventListener("blur", () => loop.give((page) => page.focus(false)));
  addEventListener("hashchange", () => location.reload());
  canvas.focus({ preventScroll: true });
  if (document.hasFocus()) loop.give((page) => page.focus(true));
}

/**
 * It fails where the browser refuses, or has no such thing.
 * @param {boolean} isWanted
 */
async function fillTheScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  await (isWanted ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen());
}
