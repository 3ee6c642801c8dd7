// The exported site: installing it, opening it with no network, and replacing it.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import {
  choose,
  eventually,
  folder,
  glasshouse,
  launch,
  launchOptions,
  open,
  reload,
  says,
  serve,
  visitor,
} from "./rig.js";

const browser = await launch();
after(() => browser.close());
glasshouse(["export", "-o", "site"]);

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it opens with the network off, and has asked no other site for anything", async (t) => {
  const [server, context] = [await serve(), await visitor(browser)];
  t.after(() => context.close().finally(server.stop));
  await isKept(await open(context, `${server.address}/site/`));
  server.stop();
  await context.setOffline(true);
  const page = await open(context, `${server.address}/site/index.html?from=home`);
  await choose(page, "Night Ferry");
  await page.waitForURL(/#night-ferry$/);
  await page.keyboard.press("1");
  await says(page, /Score/i);
  await reload(page);
  await says(page, "Continue");
  assert.deepEqual(
    context.requests.filter((url) => !url.startsWith(`${server.address}/site/`) && !/^(data|blob):/.test(url)),
    [],
  );
});

test("Chromium would install it as an app", async (t) => {
  // It installs nothing from a private window.
  const [server, context] = [
    await serve(),
    await chromium.launchPersistentContext(join(folder, "profile"), launchOptions()),
  ];
  t.after(() => context.close().finally(server.stop));
  const page = await open(context, `${server.address}/site/`);
  const tools = await context.newCDPSession(page);
  assert.deepEqual((await tools.send("Page.getAppManifest")).errors, []);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("a new export shows at the next visit, and takes the old one's place offline", async (t) => {
  const [server, context] = [await serve(), await visitor(browser)];
  t.after(() => context.close().finally(server.stop));
  glasshouse(["export", "green-house", "-o", "changing"]);
  const page = await open(context, `${server.address}/changing/`);
  await isKept(page);
  const [first] = await page.evaluate(() => caches.keys());
  glasshouse(["export", "tall-order", "-o", "changing"]);
  assert.match(await (await open(context, `${server.address}/changing/`)).title(), /^Tall Order/);
  await eventually(async () => !(await page.evaluate(() => caches.keys())).includes(first));
  server.stop();
  assert.match(await (await open(context, `${server.address}/changing/`)).title(), /^Tall Order/);
});

test("a site that has lost a part says so", async (t) => {
  const [server, context] = [await serve(), await visitor(browser, { locale: "pt-BR" })];
  t.after(() => context.close().finally(server.stop));
  glasshouse(["export", "green-house", "-o", "partial"]);
  rmSync(join(folder, "partial/console.bin"));
  await assert.rejects(open(context, `${server.address}/partial/`), /Não foi possível carregar.*console.bin: 404/s);
});
