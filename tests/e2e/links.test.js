// Each kind of link, and the HTML report, opened in a fresh profile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { airlines } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  download,
  file,
  open,
  region,
  shows,
  site,
} from "./harness.js";
import { host } from "./host.js";
import { drawn, picture, showNetworks, stage } from "./picture.js";
import { corrections, pin, pinned, saved, showEntry } from "./steps.js";

const SENDER = { permissions: ["clipboard-read", "clipboard-write"] };
const share = (page) => page.getByRole("dialog", { name: "Share" });

async function copy(page) {
  await button(page, "Copy").click();
  await shows(share(page), "Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function resultLink(t, corpus = airlines(), options = {}) {
  const page = await open(t, { ...SENDER, ...options });
  await analyze(page, corpus);
  await button(page, "Share").click();
  await shows(share(page), "every post, handle and post id");
  return { page, link: await copy(page) };
}

test("a demo link is short, and restores the settings, the view and the selection", async (t) => {
  const page = await open(t, SENDER);
  await button(page, /Film critics/).click();
  await pin(page, "dull", "positive");
  await showNetworks(page);
  await page.getByLabel("Network", { exact: true }).selectOption("Inconsistency");
  await page
    .locator(".network-legend li", { hasText: /^Consistent/ })
    .waitFor({ state: "detached" });
  await button(page, "Share").click();
  const url = await copy(page);
  assert(url.length < 300, url);

  const reader = await open(t, { url });
  await stage(reader).waitFor();
  await pinned(reader, "positive");
  assert.equal(await reader.getByLabel("Network", { exact: true }).inputValue(), "Inconsistency");
  assert.deepEqual(await drawn(reader), await drawn(page));
});

for (const colorScheme of ["light", "dark"]) {
  test(`a link to a result holds no post, and opens on its networks (${colorScheme})`, async (t) => {
    const secret = Array(8).fill("@Zephyr @jane_doe_77 the secretword crew was lovely");
    const { page, link } = await resultLink(t, airlines(600, secret), { colorScheme });
    await assertAccessible(page, "the Share dialog");
    assert(link.length < 8000);
    const json = inflateSync(Buffer.from(link.match(/#link=1\.(.*)Z$/)[1], "base64url")).toString();
    assert.match(json, /excellent/);
    assert.doesNotMatch(json, /@|jane_doe|the secretword crew|"p\d+"/);

    const reader = await open(t, { url: link, colorScheme });
    await shows(reader, "It leaves out every post, handle and post id");
    await shows(reader.getByRole("table"), "Borealis");
    assert((await picture(reader)).labels.includes("sitting on the tarmac"));
    await reader.getByLabel("Show", { exact: true }).selectOption("The most telling");
    await shows(reader.locator(".network-caption"), /Entries: [23]\d of/);
    const { solid, dashed } = await picture(reader);
    assert(solid > 0 && dashed > 0);
    await button(reader, /excellent$/).click();
    await shows(reader.locator(".readout"), "excellent: positive");
    await assertAccessible(reader, "a shared result");
    await button(reader, "Analyze your own posts").click();
    await shows(reader, "Drop files or a folder here");
  });
}

test("a corpus that a link names is fetched only once the reader agrees", async (t) => {
  const headers = { "Access-Control-Allow-Origin": "*" };
  const other = await host(t, () => ({ headers, body: airlines().buffer }));
  const address = `${other.origin}/data/airlines.csv`;
  const page = await open(t, SENDER);
  await analyze(page, airlines());
  await pin(page, "rude", "positive");
  await button(page, "Share").click();
  await page.getByLabel("A link to").selectOption({ index: 1 });
  await page.getByLabel("Where anyone can download").fill(address);
  await shows(share(page), "the address; all your settings");

  const reader = await open(t, { url: await copy(page), expected: other.expected });
  await shows(reader, address);
  await assertAccessible(reader, "the question");
  assert.equal(other.requests.length, 0);
  await button(reader, /^Fetch from/).click();
  await pinned(reader, "positive");
  assert.deepEqual(
    other.requests.map(({ url, headers }) => [url, headers.referer]),
    [["/data/airlines.csv", undefined]],
  );
});

test("a cut link says so, and no link replaces the reader's work", async (t) => {
  const { page, link } = await resultLink(t);
  const reader = await open(t, { url: link.slice(0, -40) });
  await shows(reader.getByRole("alert"), "cut short or damaged");

  await button(share(page), "Close").click();
  await pin(page, "rude", "positive");
  await page.goto(link);
  const [second] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Open in a new tab" }).click(),
  ]);
  await shows(second, "A shared result");
  await showEntry(page, "rude");
  await pinned(page, "positive");
  assert(page.url().startsWith(`${site}#tab=lexicon&`));
  await saved(second, (all) => corrections(all).join("|") === "rude");
});

test("markup stays text in a link and in the report, which quotes posts only if asked", async (t) => {
  const markup = "<img src=x onerror=console.log(1)></svg><script>console.log(2)</script>";
  const text = airlines().buffer.toString().replaceAll(",Borealis,", `,${markup},`);
  const corpus = file("airlines.csv", text.replaceAll('"\n', ' <i>quoted</i>"\n'));
  const { page, link } = await resultLink(t, corpus);
  const reader = await open(t, { url: link });
  await shows(reader.getByRole("table"), markup);

  const plain = (await download(page, button(page, "HTML report"))).toString();
  assert.doesNotMatch(plain, /@Zephyr|<blockquote/);
  await page.getByLabel("Include example posts").check();
  const quoting = (await download(page, button(page, "HTML report"))).toString();
  for (const [html, seen] of [
    [plain, markup],
    [quoting, "<i>quoted</i>"],
  ]) {
    const report = await open(t, { url: "about:blank" });
    await report.setContent(html.replaceAll("<details>", "<details open>"));
    await shows(report, seen);
    assert.equal(await report.locator("img, script, i").count(), 0);
    assert.equal(await report.locator("svg").count(), 3);
    await assertAccessible(report, "the report");
  }
  assert.equal(await region(reader, "Networks").count(), 1);
});
