// Times one file through the page, and prints the figures as JSON. `benches/run.py` calls it.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { launch } from "../tests/e2e/browser.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // The same job as the command line's, which takes no target unless it is given one.
    whole: { type: "boolean" },
    // Seconds on the set-up screen.
    pause: { type: "string", default: "0" },
    // Stops after "results" or "correction", and skips the other tabs.
    until: { type: "string" },
  },
});
const [site, file] = positionals;

const browser = await launch();
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(600_000);
await page.addInitScript(() => {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map((t) => t.duration));
  }).observe({ type: "longtask" });
});
await page.goto(site);

async function timed(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The peak memory of the tab's process, workers included. It is known only on Linux. */
async function peakMegabytes() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peak = ({ id }) =>
    /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1] / 1e3;
  const tabs = processInfo.filter(
    ({ type }) => type === "renderer" && process.platform === "linux",
  );
  return Math.max(0, ...tabs.map(peak));
}

const show = (tab, selector) => async () => {
  await page.getByRole("tab", { name: tab, exact: true }).click();
  await page.getByRole("tabpanel", { name: tab, exact: true }).locator(selector).first().waitFor();
};

const button = (name) => page.getByRole("button", { name, exact: true }).first();

/** Timed in the page: Playwright looks only every half second once it has waited a while. */
const timedPress = (name, outcome) =>
  button(name).evaluate(
    (pressed, selector) =>
      new Promise((resolve, reject) => {
        const start = performance.now();
        new MutationObserver((_, observer) => {
          const error = document.querySelector(".notice.error");
          if (error) reject(new Error(error.textContent));
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
        }).observe(document.body, { childList: true, subtree: true });
        pressed.click();
      }),
    outcome,
  );

const steps = {};
steps.read = await timed(async () => {
  await page.getByLabel("Choose files").setInputFiles(file);
  // Waited for in the page too, so that no pause creeps in.
  await page.waitForFunction(
    () => document.querySelector(".setup") && !document.querySelector("dialog.progress"),
  );
});
if (options.whole) await page.getByLabel("The whole post").evaluate((option) => option.click());
await page.waitForTimeout(1000 * options.pause);
const seconds = await timedPress("Analyze", '[aria-label="Blame"] button');
if (!options.until) {
  steps.posts = await timed(show("Posts", "li"));
  steps.search = await timed(async () => {
    await page.getByLabel("Search the posts").fill("no post says this");
    await page.locator(".post").first().waitFor({ state: "detached" });
  });
  steps.graph = await timed(show("Networks", "canvas"));
  steps.themes = await timed(show("Themes", ".theme-name"));
}
if (options.until !== "results") {
  steps.lexicon = await timed(show("Lexicon", "tbody tr"));
  await page.locator(".lexicon .chip").first().click();
  steps.correction = await timedPress("Remove", '[aria-label="What changed"] .card');
}
if (!options.until) {
  await button("Export").click();
  steps.project = await timed(async () => {
    const project = page.getByRole("dialog").getByText("project.sentiloom", { exact: true });
    await Promise.all([page.waitForEvent("download"), project.click()]);
  });
}
const longest = await page.evaluate(() => window.longestTask);
const megabytes = await peakMegabytes();
if (!options.until) {
  steps.reopen = await timed(async () => {
    await page.reload();
    await page.locator(".lexicon .chip").first().waitFor();
  });
}
console.log(JSON.stringify({ seconds, megabytes, longest_task: longest, steps }));
await browser.close();
