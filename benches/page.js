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

const features = {};
features.read = await timed(async () => {
  await page.getByLabel("Choose files").setInputFiles(process.argv[2]);
  await page.locator(".setup").waitFor();
  await page.locator("dialog.progress").waitFor({ state: "detached" });
});
const seconds = await timed(async () => {
  await page.getByRole("button", { name: "Analyze", exact: true }).click();
  await page.getByRole("region", { name: "Blame", exact: true }).waitFor();
});
features.lexicon = await timed(show("Lexicon", "tbody tr"));
features.posts = await timed(show("Posts", "li"));
const longestTask = await page.evaluate(() => window.longestTask);
console.log(JSON.stringify({ seconds, megabytes: await peakMegabytes(), longestTask, features }));
await browser.close();
