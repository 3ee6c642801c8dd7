// The program, a static server on this machine, and a real Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const PROGRAM =
  process.env.GLASSHOUSE ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/glasshouse");
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};
/** Only a test that is about to fail waits this long. */
const PATIENCE = Number(process.env.PATIENCE ?? 90) * 1000;

/** Where the program is run, and its files go. */
export const folder = mkdtempSync(join(tmpdir(), "glasshouse-web-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export function glasshouse(words, input = "") {
  const env = { ...process.env, GLASSHOUSE_HOME: join(folder, "home") };
  return execFileSync(PROGRAM, words, { cwd: folder, env, input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/** Exports a page, unless that has been done, and gives its address on the disk. */
export function pageOf(...cartridges) {
  const file = join(folder, `${cartridges.join("+") || "all"}.html`);
  if (!existsSync(file)) glasshouse(["export", ...cartridges, "-o", file]);
  return pathToFileURL(file).href;
}

/** Serves the folder. Gives its address, and the way to take it off the network. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://site").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => undefined);
    response
      .writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    address: `http://127.0.0.1:${server.address().port}`,
    stop: () => [server.close(), server.closeAllConnections()],
  };
}

/** Starts `glasshouse serve`. Gives the address that it prints, the same without the key, and the way to end it. */
export async function startAServer({
  flags = [],
  port = 0,
  data = mkdtempSync(join(folder, "server-")),
  env = {},
} = {}) {
  const words = ["serve", "--listen", `127.0.0.1:${port}`, "--data", data, ...flags];
  const options = {
    env: { ...process.env, GLASSHOUSE_HOME: join(folder, "home"), ...env },
    stdio: ["ignore", "pipe", "inherit"],
  };
  const server = spawn(PROGRAM, words, options);
  process.on("exit", () => server.kill());
  const ended = once(server, "exit");
  const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const stop = () => (server.kill(), ended);
  return {
    address,
    front: address.split("#")[0],
    stop,
    startAgain: () => startAServer({ flags, port: new URL(address).port, data, env }),
  };
}

/** Opens a table, and gives its links. */
export function invite({ address }, cartridge, ...options) {
  return JSON.parse(glasshouse(["invite", cartridge, "--server", address, ...options.flatMap((it) => ["--set", it])]));
}

export function launchOptions() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((place) => join(place, name)))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  if (!executablePath) throw new Error("Chromium is needed; put it on the PATH, or name it in CHROMIUM");
  return { executablePath, args: ["--disable-quic", "--disable-sync"] };
}

export function launch() {
  return chromium.launch(launchOptions());
}

/** One player's browser. It notes every request, and every error that a page does not catch. */
export async function visitor(browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 720 }, locale: "en-US", ...options });
  const [requests, errors] = [[], []];
  context.setDefaultTimeout(PATIENCE);
  context.on("request", (request) => requests.push(request.url()));
  context.on("weberror", (error) => errors.push(error.error()));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return Object.assign(context, { requests, errors });
}

export async function open(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return ready(page);
}

export async function ready(page) {
  await page.waitForFunction(
    () => document.querySelector("#cover")?.hidden || document.querySelector("#reload")?.hidden === false,
  );
  if (await page.isVisible("#cover")) throw new Error(await page.innerText("#cover"));
  return page;
}

/** Waits until a screen reader could find those words. */
export async function says(page, words) {
  await page.locator("#reader").filter({ hasText: words }).waitFor({ state: "attached" }).catch(async (error) => {
    throw new Error(`expected ${words}, but the page says: ${await page.textContent("#reader")}`, { cause: error });
  });
}

/** Works the menus as a screen reader does: by the name of each row in turn. */
export async function choose(page, ...rows) {
  for (const name of rows) {
    const row = page.getByRole("button", { name }).or(page.getByRole("switch", { name })).first();
    await row.focus();
    await page.keyboard.press("Enter");
  }
}

export async function eventually(ask) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await new Promise((later) => setTimeout(later, 50))) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${ask}`);
}

/** One of the player's files, as text; `undefined` if there is none. */
export async function stored(page, name) {
  const value = await page.evaluate((key) => localStorage.getItem(key), `glasshouse/1/${name}`);
  return value ? inflateSync(Buffer.from(value, "base64")).toString() : undefined;
}

/** Loads the page again, with those options remembered for a cartridge. */
export async function reloadWith(page, id, options) {
  const value = deflateSync(JSON.stringify({ format: 1, options })).toString("base64");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`glasshouse/1/options/${id}.json`, value]);
  await reload(page);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}
