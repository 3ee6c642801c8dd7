// Plays on the hand page as a thumb does. It knows no game: it taps whatever is shown as open.

/** Opens a link on a phone, takes the seat, and waits for the hand. */
export async function sitDown(context, link) {
  const page = await context.newPage();
  await page.goto(link);
  await page.tap("#take-hand");
  await page.waitForSelector("#hand");
  return page;
}

/** A real touch on the middle of one of those, which must be large enough and not covered. It waits for the answer. */
export async function tap(page, selector, share = 0) {
  const [x, y] = await page.evaluate(([selector, share]) => {
    const all = Array.from(document.querySelectorAll(selector)).filter((it) => it.checkVisibility());
    const target = all[Math.floor(share * all.length)];
    if (!target) throw new Error(`there is no ${selector} in: ${document.body.innerText}`);
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = target.getBoundingClientRect();
    const middle = [left + width / 2, top + height / 2];
    if (Math.min(width, height) < 43.5) throw new Error(`${target.outerHTML} is only ${width} by ${height}`);
    if (!target.contains(document.elementFromPoint(...middle))) throw new Error(`${target.outerHTML} is covered`);
    window.tapped = new Promise((clicked) => addEventListener("click", clicked, { once: true }));
    return middle;
  }, [selector, share]);
  await page.touchscreen.tap(x, y);
  await page.evaluate(async () => {
    await window.tapped;
    while (document.querySelector("[aria-busy=true]")) await new Promise((later) => setTimeout(later, 4));
  });
}

/** Numbers from 0 to 1, the same for one seed. */
export function dice(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Makes one move at random. `beforeATap` is awaited before each tap, the last of which confirms. */
export async function makeAMove(page, roll, beforeATap = async () => {}) {
  for (;;) {
    await beforeATap();
    const next = await page.evaluate((prefersToEnd) => {
      const has = (selector) => document.querySelector(selector)?.checkVisibility();
      const open = prefersToEnd ? [".keys [data-state=open]"] : [];
      return ["#confirm:enabled", ...open, "[data-state=open]", "#back"].find(has);
    }, roll() < 0.1);
    await tap(page, next, roll());
    if (next === "#confirm:enabled") return;
  }
}

/** Plays until the game is over, and gives how many moves it made. `afterAMove` is given that count so far. */
export async function playByTapping(page, { seed = 1, beforeATap, afterAMove = async () => {} } = {}) {
  const roll = dice(seed);
  for (let moves = 0; ; await afterAMove(++moves)) {
    const stage = await page.waitForFunction(() => {
      const { stage } = document.querySelector("#hand:not(.away, [aria-busy=true])")?.dataset ?? {};
      return stage !== "waiting" && stage;
    }, undefined, { polling: 10 });
    if ((await stage.jsonValue()) === "over") return moves;
    await makeAMove(page, roll, beforeATap);
  }
}
