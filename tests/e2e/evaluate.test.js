import assert from "node:assert/strict";
import { test } from "node:test";

import { airlines } from "./corpus.js";
import { analyze, assertAccessible, button, file, open, region, tab } from "./harness.js";
import { saved } from "./steps.js";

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
  await page.getByText("90% of verdicts match the label").waitFor();
  const confusion = region(page, "Confusion matrix");
  assert.deepEqual(await cells(confusion, "Labelled negative"), ["60", "300", "0", "0"]);

  const methods = region(page, "Methods side by side");
  assert.equal((await cells(methods, /^prior/))[3], "–");
  await runAll(methods, "Run the other methods");
  const curve = region(page, "By corpus size");
  await runAll(curve, "Draw the curve");
  await curve.getByLabel("Figure", { exact: true }).selectOption("Posts: Accuracy");
  await curve.getByRole("img", { name: "Posts: Accuracy, by corpus size" }).waitFor();
  assert.deepEqual(await cells(curve, "prior"), ["0.900", "0.900"]);
  await assertAccessible(page, "Evaluate");

  await tab(page, "Summary");
  await tab(page, "Accuracy");
  await methods.waitFor();
  assert.equal((await cells(methods, /^prior/))[3], "0.900");

  await page.getByLabel("“1”, 360 posts").selectOption("left out");
  await page.getByText("100% of verdicts match the label").waitFor();
  assert.equal((await cells(methods, /^prior/))[3], "–", "figures for other labels are dropped");

  await saved(page, ([work]) => work?.settings.findings.answers);
  await page.reload();
  await page.getByText("100% of verdicts match the label").waitFor();
});

test("labels in words of the user's own can be given their meanings", async (t) => {
  const page = await open(t);
  await analyze(page, reviews("label", ["<i>down</i>", "up"]));
  await tab(page, "Accuracy");
  await page.getByText("Say what its values mean").waitFor();
  await page.getByLabel("“up”").selectOption("positive");
  await page.getByLabel("“<i>down</i>”").selectOption("negative");
  await page.getByText("90% of verdicts match the label").waitFor();
});
