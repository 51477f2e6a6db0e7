// The site after its host has gone, and after its host has a newer version.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import { analyze, assertAccessible, button, open, region, shows, site } from "./harness.js";
import { host } from "./host.js";
import { showNetworks } from "./picture.js";
import { saved } from "./steps.js";

/** Opens a copy of the site, whose text files pass through `edit`, and waits until it is kept. */
async function visit(t, edit = (_, text) => text) {
  const copy = await host(t, async (path) => {
    const response = await fetch(new URL(path, site));
    const type = response.headers.get("content-type") ?? "text/plain";
    const bytes = Buffer.from(await response.arrayBuffer());
    const body = type.startsWith("text/") ? edit(path, bytes.toString()) : bytes;
    return { status: response.status, headers: { "Content-Type": type }, body };
  });
  const url = copy.origin + new URL(site).pathname;
  const page = await open(t, { url, expected: copy.expected });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, copy };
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
  const { page } = await visit(t, (_, text) => {
    if (!isNewer) return text;
    return text
      .replace("<title>Sentiloom", "<title>Newer")
      .replace(/("index.html": ")\w+/, "$1newer");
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
  const kept = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });
  assert.equal(kept.filter((url) => url.includes("index.html")).length, 1);
});
