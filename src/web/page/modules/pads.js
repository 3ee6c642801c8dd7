// Gamepads. A browser sends no events for their buttons, so they are read at every frame while any is plugged in.

const RUMBLE = { duration: 260, strongMagnitude: 0.7, weakMagnitude: 0.4 };

/** @param {import("#loop").Loop} loop */
export function connectThePads(loop) {
  /** @type {Map<number, boolean[]>} Which buttons of each were down. */
  const known = new Map();
  // Asking for pads starts the browser's own polling, so that waits until there is one.
  let mayHavePads = false;
  addEventListener("gamepadconnected", () => {
    mayHavePads = true;
    loop.wake();
  });
  loop.pollers.push((page) => {
    if (!mayHavePads) return false;
    const pads = plugged();
    for (const index of [...known.keys()].filter((index) => pads.every((pad) => pad.index !== index))) {
      known.delete(index);
      page.unplugPad(index);
    }
    for (const { index, id, buttons, axes } of pads) {
      const [before, now] = [known.get(index), buttons.map((button) => button.pressed)];
      if (!before) page.plugPad(index, ...identify(id));
      known.set(index, now);
      now.forEach((isDown, button) => isDown !== (before?.[button] ?? false) && page.pressPad(index, button, isDown));
      page.moveStick(index, axes[0] ?? 0, axes[1] ?? 0);
    }
    return pads.length > 0;
  });
  loop.followers.push((_, { rumbles }) => {
    for (const pad of rumbles.length > 0 ? plugged().filter(({ index }) => rumbles.includes(index)) : []) {
      pad.vibrationActuator?.playEffect("dual-rumble", RUMBLE).catch(() => {});
    }
  });
  // The event may have come while the page was loading.
  mayHavePads = navigator.userActivation?.hasBeenActive && plugged().length > 0;
}

/** @returns {Gamepad[]} */
function plugged() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be forbidden them.
    return [];
  }
}

/**
 * Chromium writes `Name (… Vendor: 054c Product: 09cc)`, and Firefox `054c-09cc-Name`.
 * @param {string} id
 * @returns {[model: string, vendor: number | undefined]}
 */
function identify(id) {
  const vendor = /(?:Vendor: |^(?=\w+-\w+-))([0-9a-f]{1,4})/i.exec(id)?.[1];
  const model = id.replace(/^[0-9a-f]{1,4}-[0-9a-f]{1,4}-| \([^(]*(STANDARD GAMEPAD|Vendor: )[^(]*\)$/gi, "");
  return [model, vendor ? parseInt(vendor, 16) : undefined];
}
