// Keeps the canvas at one pixel for each of the device's, and draws on it.

import { canvas } from "#document";

/** The console's largest picture. */
const LONGEST_SIDE = 8192;

/** @param {import("#loop").Loop} loop */
export function connectTheScreen(loop) {
  let room = canvas.getBoundingClientRect();
  let [width, height] = [0, 0];
  const isResized = () => canvas.width !== width || canvas.height !== height;
  loop.stages.push(
    (page) => {
      const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(room.width, room.height));
      [width, height] = [room.width, room.height].map((side) => Math.round(side * density));
      if (isResized()) page.resize();
      page.compose(width, height, density);
    },
    (page) => {
      if (isResized()) [canvas.width, canvas.height] = [width, height];
      page.present();
    },
  );
  const measure = () => {
    room = canvas.getBoundingClientRect();
    loop.wake();
  };
  new ResizeObserver(measure).observe(canvas);
  // Another monitor may have another density and the same room.
  addEventListener("resize", measure);
  canvas.addEventListener("contextrestored", () => loop.give((page) => page.resize()));
}
