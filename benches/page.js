// Times one file through the page, and prints the figures as JSON. `benches/run.py` calls it.

import { readFileSync } from "node:fs";
import { launch } from "../tests/e2e/browser.js";

const browser = await launch();
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(300_000);
await page.addInitScript(() => {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map((t) => t.duration));
  }).observe({ type: "longtask" });
});
await page.goto(process.env.SENTILOOM_URL);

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

const press = (name) => page.getByRole("button", { name, exact: true }).first().click();

const features = {};
features.read = await timed(async () => {
  await page.getByLabel("Choose files").setInputFiles(process.argv[2]);
  await page.locator(".setup").waitFor();
  await page.locator("dialog.progress").waitFor({ state: "detached" });
});
// The same job as the command line's, which takes no target unless it is given one.
if (process.argv[3] === "whole") await page.getByLabel("The whole post").check();
// Timed in the page: Playwright looks only every half second once it has waited a while.
const seconds = await page.getByRole("button", { name: "Analyze", exact: true }).evaluate(
  (analyze) =>
    new Promise((resolve) => {
      const start = performance.now();
      new MutationObserver((_, observer) => {
        if (!document.querySelector('[aria-label="Blame"] button')) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
      }).observe(document.body, { childList: true, subtree: true });
      analyze.click();
    }),
);
features.posts = await timed(show("Posts", "li"));
features.search = await timed(async () => {
  await page.getByLabel("Search the posts").fill("no post says this");
  await page.locator(".post").first().waitFor({ state: "detached" });
});
features.graph = await timed(show("Networks", "canvas"));
features.themes = await timed(show("Themes", ".theme-name"));
features.lexicon = await timed(show("Lexicon", "tbody tr"));
await page.locator(".lexicon .chip").first().click();
await page.getByRole("button", { name: "Remove", exact: true }).waitFor();
features.correction = await timed(async () => {
  await press("Remove");
  await page.getByRole("status", { name: "What changed" }).locator(".card").waitFor();
});
await press("Export");
features.project = await timed(async () => {
  const project = page.getByRole("dialog").getByText("project.sentiloom", { exact: true });
  await Promise.all([page.waitForEvent("download"), project.click()]);
});
const longestTask = await page.evaluate(() => window.longestTask);
const megabytes = await peakMegabytes();
features.reopen = await timed(async () => {
  await page.reload();
  await page.locator(".lexicon .chip").first().waitFor();
});
console.log(JSON.stringify({ seconds, megabytes, longestTask, features }));
await browser.close();
