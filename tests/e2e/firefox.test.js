// The main journey in Firefox, through WebDriver: Playwright drives only its own patched build.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import { site } from "./harness.js";

/** Starts Firefox in a fresh profile, and returns a function that sends it a WebDriver command. */
async function firefox(t) {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [[line]] = await Promise.all([
    once(createInterface(driver.stdout), "line"),
    once(driver, "spawn"),
  ]);
  let base = `http://${line.match(/Listening on (\S+)/)[1]}/session`;
  const send = async (command, body = {}, method = "POST") => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + command, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${command} ${JSON.stringify(body)}: ${value?.message}`);
    return value;
  };
  t.after(() => send("", {}, "DELETE").finally(() => driver.kill()));
  const alwaysMatch = {
    timeouts: { implicit: 90_000 },
    "moz:firefoxOptions": { args: ["-headless", "-width", "1280", "-height", "900"] },
  };
  base += `/${(await send("", { capabilities: { alwaysMatch } })).sessionId}`;
  return send;
}

test("in Firefox: choose, explore, correct, undo, reload and share", async (t) => {
  const folder = await mkdtemp(path.join(tmpdir(), "sentiloom-"));
  t.after(() => rm(folder, { recursive: true }));
  const corpus = path.join(folder, "airlines.csv");
  await writeFile(corpus, airlines().buffer);

  const send = await firefox(t);
  const find = async (value) =>
    `/element/${Object.values(await send("/element", { using: "xpath", value }))[0]}`;
  const type = async (xpath, text) => send(`${await find(xpath)}/value`, { text });
  const click = async (xpath) => {
    await find("//body[not(.//dialog[contains(@class, 'progress')])]");
    await send(`${await find(xpath)}/click`);
  };
  const run = (script) => send("/execute/sync", { script, args: [] });
  const button = (name) => `//button[normalize-space() = '${name}' or @aria-label = '${name}']`;
  const pinned = (polarity, is) => find(`${button(`Pin ${polarity}`)}[@aria-pressed = '${is}']`);
  const select = async (word) => {
    await type("//form[@role = 'search']//input", word);
    await click(`//div[contains(@class, 'matches')]/button[bdi = '${word}']`);
    await find(`//*[@aria-label = 'Evidence']//h2[. = '${word}']`);
  };
  const paintedPixels = `return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => {
    const canvas = document.querySelector(".stage canvas:last-child");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    resolve(data.filter((red, at) => at % 4 === 0 && data[at + 2] - red > 100).length);
  })))`;

  await send("/url", { url: site });
  await type("//input[@type = 'file']", corpus);
  await click(button("Analyze"));
  await find("//*[@aria-label = 'Blame']//*[contains(., 'terrible')]");
  await click(button("Networks"));
  await find("//div[@class = 'stage']/canvas");
  assert((await run(paintedPixels)) > 500, "blue nodes are painted");

  await select("rude");
  await click(button("Pin positive"));
  await pinned("positive", true);
  await click(button("Undo the last correction"));
  await pinned("positive", false);
  await select("excellent");
  await click(button("Pin negative"));
  await pinned("negative", true);
  await find("//ul[@aria-label = 'Legend']/li[. = 'Corrected']");

  await send("/refresh");
  await pinned("negative", true);
  await click(button("Share"));
  await find("//input[@aria-label = 'Link']");
  const url = await run("return document.querySelector('[aria-label=Link]').value");
  await send("/url", { url: "about:blank" });
  await send("/url", { url });
  await find("//h1[. = 'A shared result']");
  await find("//ul[@aria-label = 'Legend']/li[. = 'Corrected']");
});
