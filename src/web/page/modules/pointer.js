// The mouse, and fingers. A pen counts as a finger.

import { canvas } from "#document";

const PIXELS_TO_A_LINE = 40;
const POINTER_EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
/** Unless it is told not to, Safari zooms and magnifies whatever the style says. */
const BROWSERS_GESTURES = ["touchstart", "touchend", "gesturestart", "contextmenu"];

/** @param {import("#loop").Loop} loop */
export function connectThePointer(loop) {
  for (const type of POINTER_EVENTS) {
    canvas.addEventListener(type, (event) => {
      const [x, y] = placeOf(event);
      if (type === "pointerdown") {
        // In a frame, such as itch.io's, the keys come only with the focus.
        if (!document.hasFocus()) canvas.focus({ preventScroll: true });
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      }
      if (event.pointerType === "mouse") {
        loop.give((page) => page.moveMouse(x, y));
      } else if (type !== "pointermove" || event.buttons) {
        loop.give((page) => page.touch(type, event.pointerId, x, y));
      }
    });
  }
  // Pointer events tell only of the first button that goes down, and of the last that comes up.
  for (const type of /** @type {const} */ (["mousedown", "mouseup"])) {
    canvas.addEventListener(type, (event) => {
      if (event.button > 0) event.preventDefault();
      loop.give((page) => page.click(event.button, type === "mousedown"));
    });
  }
  canvas.addEventListener("mouseleave", () => loop.give((page) => page.moveMouse()));
  canvas.addEventListener("wheel", (event) => turnTheWheel(event, loop), { passive: false });
  for (const type of BROWSERS_GESTURES) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

/**
 * In the canvas's own pixels.
 * @param {MouseEvent} event
 */
function placeOf({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height];
}

/**
 * @param {WheelEvent} event
 * @param {import("#loop").Loop} loop
 */
function turnTheWheel(event, loop) {
  if (event.ctrlKey) return;
  event.preventDefault();
  const lines = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_TO_A_LINE : event.deltaY;
  loop.give((page) => page.turnWheel(Math.max(-1, Math.min(1, lines))));
}
