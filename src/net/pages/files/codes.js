// QR codes, from the rows that the server gives.

/** The light squares around a QR code, by the standard. */
const QUIET_ZONE = 4;

/** A pixel to a square. @param {HTMLCanvasElement} canvas @param {string[]} rows */
export function paintCode(canvas, rows) {
  const side = (canvas.width = canvas.height = rows.length + 2 * QUIET_ZONE);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#FFF";
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = "#000";
  rows.forEach((row, y) =>
    [...row].forEach((square, x) => square === "#" && pen.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1)),
  );
}
