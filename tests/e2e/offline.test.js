// The site after its host has gone, and after its host has a newer version.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  choose,
  file,
  open,
  region,
  shows,
  site,
} from "./harness.js";
import { mirror } from "./host.js";
import { showNetworks } from "./picture.js";
import { saved } from "./steps.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Opens a copy of the site, whose files pass through `edit`, and waits until it is kept. */
async function visit(t, edit) {
  const copy = await mirror(t, site, edit);
  const page = await open(t, { url: copy.url, expected: copy.expected });
  await controlled(page);
  return { page, copy };
}

function cached(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });
}

async function untilCached(page, part) {
  for (let tries = 0; !(await cached(page)).join().includes(part); tries++) {
    assert(tries < 300, `${part} is never kept`);
    await page.waitForTimeout(100);
  }
}

test("after one visit the whole job runs with the host gone", async (t) => {
  const { page, copy } = await visit(t);
  copy.close();
  await page.reload();
  await analyze(page, airlines());
  await showNetworks(page);
  await shows(page.locator(".network-legend"), "Consistent");
});

test("a newer version waits for the user, then replaces the old one whole", async (t) => {
  let isNewer = false;
  const newer = (await (await fetch(site)).text()).replace("<title>Sentiloom", "<title>Newer");
  const hash = createHash("sha256").update(newer).digest("hex");
  const { page } = await visit(t, (path, bytes) => {
    if (isNewer && path.endsWith("/")) return newer;
    if (!isNewer || !path.endsWith("offline.js")) return bytes;
    return bytes.toString().replace(/(?<="index.html": ")\w+/, hash);
  });
  await analyze(page, airlines());
  await saved(page, (all) => all[0]?.analyzed);
  assert.equal(await page.getByText("A newer version").count(), 0);

  isNewer = true;
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await shows(page, "A newer version of Sentiloom is ready.");
  await page.reload();
  await region(page, "Blame").waitFor();
  assert.doesNotMatch(await page.title(), /Newer/);
  await assertAccessible(page, "the offer");

  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await region(page, "Blame").waitFor();
  assert.match(await page.content(), /<title>Newer/);
  assert.equal((await cached(page)).filter((url) => url.includes("index.html")).length, 1);
});

test("a bad download is not kept, so the next try works", async (t) => {
  let isBroken = true;
  const { page } = await visit(t, (path, bytes) =>
    isBroken && path.endsWith(".pack") ? "<p>Sign in to use this network</p>" : bytes,
  );
  await choose(page, file("후기.csv", "text\n국물이 최고예요\n면이 최악이에요"));
  await button(page, "Analyze").click();
  await shows(page.getByRole("alert"), "The Korean dictionary is damaged");
  isBroken = false;
  await analyze(page);
  await untilCached(page, ".pack");
});

test("a demo that is pressed before the site is kept is kept too", async (t) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const slow = (path, bytes) => (path.endsWith("offline.js") ? released.then(() => bytes) : bytes);
  const copy = await mirror(t, site, slow);
  const page = await open(t, { url: copy.url, expected: copy.expected });
  const openDemo = async () => {
    await page.locator("[data-demo=conventions-2012]").click();
    await region(page, "Blame").waitFor();
    await button(page, "New analysis").click();
  };
  await openDemo();
  release();
  await controlled(page);
  await untilCached(page, "conventions-2012");
  copy.close();
  await page.reload();
  await openDemo();
});
