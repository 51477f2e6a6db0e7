// The Accuracy tab: a labelled sample, and the labels that a file has.

import assert from "node:assert/strict";
import { test } from "node:test";

import { airlines } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  download,
  exported,
  file,
  idle,
  open,
  region,
  shows,
  tab,
} from "./harness.js";
import { dropFiles, pin, saved } from "./steps.js";

/** 600 invented reviews. Every tenth has the stars of the opposite opinion. */
function reviews(column = "stars", [low, high] = [1, 5]) {
  const things = "soup room lift pool garden lobby towel pillow balcony shower desk".split(" ");
  const rows = Array.from({ length: 600 }, (_, index) => {
    const happy = index % 2 === 0;
    const opinion = happy ? "excellent" : "terrible";
    const text = `The ${things[index % 11]} was ${opinion} near the ${things[index % 7]}`;
    return `${text},${happy === (index % 10 !== 0) ? high : low}\n`;
  });
  return file("reviews.csv", `text,${column}\n${rows.join("")}`);
}

function cells(scope, name) {
  return scope.getByRole("row", { name }).getByRole("cell").allInnerTexts();
}

async function runAll(card, label) {
  await button(card, label).click();
  await card.locator("button[aria-disabled]").waitFor();
}

test("a file with labels is measured, method by method and size by size", async (t) => {
  const page = await open(t);
  await analyze(page, reviews());
  await tab(page, "Accuracy");
  await page.getByText("90.0% of verdicts match").waitFor();
  const confusion = region(page, "Confusion matrix");
  assert.deepEqual(await cells(confusion, "Labelled negative"), ["60", "300", "0", "0"]);

  const [, , baseline, kappa] = await cells(region(page, "Against the file’s labels"), /^All/);
  assert.deepEqual([baseline, kappa], ["60.0%\nalways negative", "0.80"]);

  await page.getByLabel(/^Research tools/).check();
  const methods = region(page, "Methods side by side");
  assert.equal((await cells(methods, /^prior/))[3], "–");
  await runAll(methods, "Run the other methods");
  const curve = region(page, "By corpus size");
  await runAll(curve, "Draw the curve");
  await curve.getByLabel("Figure", { exact: true }).selectOption("Posts: Accuracy");
  await curve.getByRole("img", { name: "Posts: Accuracy, by corpus size" }).waitFor();
  assert.deepEqual(await cells(curve, "prior"), ["0.900", "0.900"]);
  await assertAccessible(page, "Accuracy");

  // A choice that only arranges the findings leaves the figures.
  await page.getByLabel("Sample size").selectOption("50");
  await shows(page, "0 of 50 random posts");
  await tab(page, "Summary");
  await tab(page, "Accuracy");
  await methods.waitFor();
  assert.equal((await cells(methods, /^prior/))[3], "0.900");

  await page.getByLabel("“1”, 360 posts").selectOption("left out");
  await page.getByText("100.0% of verdicts match").waitFor();
  assert.equal((await cells(methods, /^prior/))[3], "–", "figures for other labels are dropped");

  await saved(page, ([work]) => work?.settings.findings.answers);
  await page.reload();
  await page.getByText("100.0% of verdicts match").waitFor();
});

test("labels in words of the user's own can be given their meanings", async (t) => {
  const page = await open(t);
  await analyze(page, reviews("label", ["<i>down</i>", "up"]));
  await tab(page, "Accuracy");
  await page.getByText("Say what its values mean").waitFor();
  await page.getByLabel("“up”").selectOption("positive");
  await page.getByLabel("“<i>down</i>”").selectOption("negative");
  await page.getByText("90.0% of verdicts match").waitFor();
});
