// The main journey in Firefox, with its exports and with the host gone.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { folder, site } from "./harness.js";
import { mirror } from "./host.js";
import { assertSameExports, journey, session, share } from "./webdriver.js";

/** Starts Firefox in a fresh profile. */
async function firefox(t, prefs = {}) {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [[line]] = await Promise.all([
    once(createInterface(driver.stdout), "line"),
    once(driver, "spawn"),
  ]);
  const address = `http://${line.match(/Listening on (\S+)/)[1]}`;
  const options = { args: ["-headless", "-width", "1280", "-height", "900"], prefs };
  return session(t, address, { "moz:firefoxOptions": options }, () => driver.kill());
}

/** A download is an empty file, beside a part, until it is whole. */
async function downloaded(downloads, name) {
  for (let tries = 0; tries < 600; tries++) {
    const names = await readdir(downloads);
    if (names.includes(name) && !names.some((other) => other.endsWith(".part"))) {
      const bytes = await readFile(path.join(downloads, name));
      if (bytes.length > 0) return bytes;
    }
    await setTimeout(100);
  }
  assert.fail(`${name} is not among ${await readdir(downloads)}`);
}

test("in Firefox: choose, explore, correct, undo, reload, export and share", async (t) => {
  const downloads = await folder(t);
  const browser = await firefox(t, {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
  });
  await browser.send("/url", { url: site });
  await journey(t, browser);
  await assertSameExports(t, browser, (name) => downloaded(downloads, name));
  await share(browser);
});

test("in Firefox: after one visit the journey runs with the host gone", async (t) => {
  const [browser, copy] = [await firefox(t), await mirror(t, site)];
  await browser.send("/url", { url: copy.url });
  await browser.run("return navigator.serviceWorker.ready.then(() => true)");
  copy.close();
  await browser.reload();
  await journey(t, browser);
});
