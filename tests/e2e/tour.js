// Remakes the pictures of docs/tour.md: `cargo xtask e2e tests/e2e/tour.js`. No test run includes it.

import path from "node:path";
import { test } from "node:test";
import { bankSettings, banks, films } from "./corpus.js";
import { analyze, button, choose, open, region, root, tab } from "./harness.js";
import { tickTargets } from "./steps.js";

const opened = (t, height) => open(t, { viewport: { width: 1280, height } });

/** `part` is the page, or some of it. */
async function save(page, name, part = page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await page.getByText("Counting…").first().waitFor({ state: "detached" });
  // Each card is answered apart, and the charts then wait for their width.
  await page.waitForTimeout(1500);
  await part.screenshot({ path: path.join(root, `docs/images/${name}.png`) });
}

test("the first screen", async (t) => {
  const page = await opened(t, 760);
  await page.locator(".top .button").first().waitFor();
  await save(page, "start");
});

test("the demo's summary, and a word's evidence", async (t) => {
  const page = await opened(t, 1080);
  await button(page, /Film critics/).click();
  await region(page, "Blame").waitFor();
  await save(page, "summary");
  await region(page, "Blame").locator(".bars li > button:first-child").nth(2).click();
  await page.locator(".evidence .post").first().waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await save(page, "evidence");
});

test("a bank's turn", async (t) => {
  const page = await opened(t, 1250);
  await choose(page, [bankSettings(), banks()]);
  await analyze(page);
  await button(page, "See what changed").first().click();
  await page.locator(".contrast").waitFor();
  await save(page, "trends");
});

test("horror films against comedies", async (t) => {
  const page = await opened(t, 1700);
  await analyze(page, films());
  await tab(page, "Compare");
  await tickTargets(page, "These posts", ["Nightjar", "Hollowmere"]);
  await tickTargets(page, "Against", ["Picnickers", "Tomfoolery"]);
  await save(page, "compare", region(page, "Words and phrases that mean something else"));
});
