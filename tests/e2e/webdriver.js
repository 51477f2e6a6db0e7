// The main journey through WebDriver, for the browsers of which Playwright drives only its own builds.

import assert from "node:assert/strict";
import { airlines } from "./corpus.js";
import { analyze, exported, onDisk, open } from "./harness.js";
import { pin } from "./steps.js";

export const button = (name) =>
  `//button[normalize-space() = '${name}' or @aria-label = '${name}']`;

/** Opens a browser through the driver at `address`, and calls `stop` once it has closed. */
export async function session(t, address, capabilities, stop) {
  let base = `${address}/session`;
  const send = async (command, body = {}, method = "POST") => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + command, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${command} ${JSON.stringify(body)}: ${value?.error} ${value?.message}`);
    return value;
  };
  t.after(() => send("", {}, "DELETE").finally(stop));
  const alwaysMatch = { timeouts: { implicit: 90_000, script: 90_000 }, ...capabilities };
  base += `/${(await send("", { capabilities: { alwaysMatch } })).sessionId}`;

  const find = async (value) =>
    `/element/${Object.values(await send("/element", { using: "xpath", value }))[0]}`;
  const run = (script) => send("/execute/sync", { script, args: [] });
  return {
    send,
    find,
    run,
    // Firefox's driver would reload past the service worker.
    async reload() {
      await run("document.body.id = 'old'; setTimeout(() => location.reload(), 100)");
      // A search that is under way when the page goes fails.
      const started = "/html[@data-theme]/body[not(@id)]";
      await find(started).catch(() => find(started));
    },
    type: async (xpath, text) => send(`${await find(xpath)}/value`, { text }),
    async click(xpath) {
      await find("//body[not(.//dialog[contains(@class, 'progress')])]");
      await send(`${await find(xpath)}/click`);
    },
  };
}

const PAINTED_PIXELS = `return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => {
  const canvas = document.querySelector(".stage canvas:last-child");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  resolve(data.filter((red, at) => at % 4 === 0 && data[at + 2] - red > 100).length);
})))`;

/** From the first screen: choose, explore, correct, undo and reload. It leaves "excellent" pinned. */
export async function journey(t, { find, run, type, click, reload }) {
  const pinned = (polarity, is) => find(`${button(`Pin ${polarity}`)}[@aria-pressed = '${is}']`);
  const select = async (word) => {
    await type("//form[@role = 'search']//input", word);
    await click(`//div[contains(@class, 'matches')]/button[bdi = '${word}']`);
    await find(`//*[@aria-label = 'Evidence']//h2[. = '${word}']`);
  };
  await type("//input[@type = 'file']", await onDisk(t, "airlines.csv", airlines().buffer));
  await click(button("Analyze"));
  await find("//*[@aria-label = 'Blame']//*[contains(., 'terrible')]");
  await click(button("Networks"));
  await find("//div[@class = 'stage']/canvas");
  assert((await run(PAINTED_PIXELS)) > 500, "blue nodes are painted");

  await select("rude");
  await click(button("Pin positive"));
  await pinned("positive", true);
  await click(button("Undo the last correction"));
  await pinned("positive", false);
  await select("excellent");
  await click(button("Pin negative"));
  await pinned("negative", true);
  await find("//ul[@aria-label = 'Legend']/li[. = 'Corrected']");

  await reload();
  await pinned("negative", true);
}

/** Makes a link to the journey's result, and opens it. */
export async function share({ send, find, run, click }) {
  await click(button("Share"));
  await find("//input[@aria-label = 'Link']");
  const url = await run("return document.querySelector('[aria-label=Link]').value");
  await send("/url", { url: "about:blank" });
  await send("/url", { url });
  await find("//h1[. = 'A shared result']");
  await find("//div[@class = 'stage']/canvas");
}

/** Holds the journey's exports, which `take` returns by name once pressed, to Chromium's. */
export async function assertSameExports(t, { click }, take) {
  const page = await open(t);
  await analyze(page, airlines());
  await pin(page, "excellent", "negative");
  await click(button("Export"));
  for (const name of ["posts.jsonl", "lexicon.xlsx", "networks.graphml", "project.sentiloom"]) {
    await click(`//button[.//code = '${name}']`);
    assert((await take(name)).equals(await exported(page, name)), `${name} differs`);
  }
  await click(`//dialog${button("Close")}`);
}
