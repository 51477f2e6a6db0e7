// The main journey in WebKitGTK, which has Safari's engine.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { site } from "./harness.js";
import { host } from "./host.js";
import { assertSameExports, journey, session, share } from "./webdriver.js";

async function webkit(t) {
  // It has no headless mode. The display prints the number that it has found free.
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [[number]] = await Promise.all([once(display.stdout, "data"), once(display, "spawn")]);
  // The driver cannot choose a free port by itself.
  const { origin, close } = await host(t, () => ({}));
  close();
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(origin).port}`], {
    env: { ...process.env, DISPLAY: `:${Number(number)}` },
    stdio: "ignore",
  });
  const stop = () => [driver, display].map((child) => child.kill());
  for (let tries = 0; !(await fetch(`${origin}/status`).catch(() => false)); tries++) {
    if (tries === 300) assert.fail(`the driver does not answer (stopped: ${stop()})`);
    await setTimeout(100);
  }
  const browser = await session(t, origin, {}, stop);
  await browser.send("/window/rect", { width: 1280, height: 1000 });
  return browser;
}

/** Its window asks where to save each download, so the file is taken on its way there. */
const CATCH_DOWNLOADS = `
  const files = new Map();
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => { const url = create(blob); files.set(url, blob); return url; };
  window.caught = {};
  HTMLAnchorElement.prototype.click = function () { caught[this.download] = files.get(this.href); };`;

const take = (name) => `return (async () => {
  while (!caught["${name}"]) await new Promise((resolve) => setTimeout(resolve, 50));
  return [...new Uint8Array(await caught["${name}"].arrayBuffer())];
})()`;

test("in WebKit: choose, explore, correct, undo, reload, export and share", async (t) => {
  const browser = await webkit(t);
  await browser.send("/url", { url: site });
  await journey(t, browser);
  await browser.run(CATCH_DOWNLOADS);
  await assertSameExports(t, browser, async (name) => Buffer.from(await browser.run(take(name))));
  await share(browser);
});
