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

async function opened(t, options) {
  const page = await open(t, options);
  await analyze(page, airlines());
  await tab(page, "Accuracy");
  return page;
}

async function labelByKeys(page, keys) {
  await button(page, "Label posts").click();
  await page.getByRole("dialog", { name: "Label the sample" }).waitFor();
  await page.keyboard.type(keys);
  await button(page, "Done").click();
}

/** The exported sample, with the label that `of` gives each row. */
async function labelled(page, of) {
  const sample = String(await download(page, button(page, "Export the sample")));
  const fill = (_, key, rest) => `${key},${of(rest)},${rest}`;
  return file("sample.csv", sample.replaceAll(/^(p[\w-]+),\w*,(.*)/gm, fill));
}

for (const [place, width] of Object.entries({ "at a desk": 1280, "on a phone": 360 })) {
  test(`each airline gets its corrected negative share with an interval, ${place}`, async (t) => {
    const page = await opened(t, { viewport: { width, height: 760 } });
    const truth = (row) => (/hold|tarmac|carousel/.test(row) ? 1 : 3);
    await page.getByLabel("Load labels").setInputFiles(await labelled(page, truth));
    await shows(region(page, "Sample"), "200 of 200 random posts labelled");
    const posts = airlines().buffer.toString().split("\n");
    for (const airline of ["Zephyr", "Borealis"]) {
      const own = posts.filter((row) => row.includes(`,${airline},`));
      const share = (100 * own.filter((row) => truth(row) === 1).length) / own.length;
      const [labels, negative] = await cells(region(page, "Corrected shares"), airline);
      const [, low, high] = negative.match(/[\d.]+/g).map(Number);
      assert(labels === "100" && low < share && share < high && high - low < 12, negative);
    }
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page, "corrected shares");
    const saving = button(region(page, "Corrected shares"), "Download accuracy.csv");
    assert.match(
      String(await download(page, saving)),
      /^sample,Zephyr,100,corrected negative,0\./m,
    );
  });
}

test("a sample is labelled blind by keyboard, also by a second coder", async (t) => {
  const page = await opened(t);
  await button(page, "Label posts").click();
  const dialog = page.getByRole("dialog", { name: "Label the sample" });
  await assertAccessible(page, "labelling");
  await page.keyboard.type("13".repeat(13));
  await page.keyboard.press("Backspace");
  await shows(dialog, "Post 26 of 200");
  assert.equal(await dialog.locator(".mark, .badge").count(), 0);
  await button(dialog, "Done").click();
  await shows(region(page, "Corrected shares").getByRole("row", { name: /^All/ }), /^25$/);

  await page.getByLabel("Who labels").selectOption("A second coder");
  await labelByKeys(page, "1313131333");
  await shows(region(page, "Against your labels"), /90.0%.* of the 10 posts.*kappa of 0.80/);
});

test("the sample and its export follow the scope, and labels outlast it", async (t) => {
  const page = await opened(t);
  await labelByKeys(page, "13".repeat(15));
  await tab(page, "Summary");
  await button(region(page, "By target"), "Zephyr").click();
  await tab(page, "Accuracy");
  await shows(region(page, "Sample"), "15 of 200 random posts");
  const sample = String(await download(page, button(page, "Export the sample")));
  assert.equal(sample.match(/^p[\w-]+,\w*,Zephyr,/gm).length, 200);
  await labelByKeys(page, "13131");
  await button(region(page, "Scope"), "Clear all").click();
  await shows(region(page, "Sample"), "35 of 200 random posts");
});

test("labels are neither replaced nor set aside without a question", async (t) => {
  const page = await opened(t);
  await labelByKeys(page, "1".repeat(30));
  const others = await labelled(page, () => "positive");
  await tab(page, "Summary");
  await dropFiles(page, others);
  const question = page.getByRole("dialog", { name: "Replace your labels?" });
  await shows(question, "on 30 posts");
  await button(question, "Keep the earlier ones").click();
  await shows(region(page, "Sample"), "200 of 200 random posts labelled");
  const sample = String(await download(page, button(page, "Export the sample")));
  assert.equal(sample.match(/,negative,/g).length, 30);

  await button(page, "Files and settings").click();
  for (const [targets, count] of [
    ["The whole post", 0],
    ["A column says", 200],
  ]) {
    await page.getByLabel(targets).check();
    await button(page, "Analyze").click();
    await button(page.getByRole("dialog", { name: "Set your labels aside?" }), "Analyze").click();
    await tab(page, "Accuracy");
    await shows(region(page, "Sample"), new RegExp(`^${count} of 200`));
    await button(page, "Files and settings").click();
  }
});

test("neither a stray key nor a dropped settings file costs the user's work", async (t) => {
  const page = await opened(t);
  const settings = file("settings.json", await exported(page, "settings.json"));
  await pin(page, "rude", "positive");
  await tab(page, "Accuracy");
  await button(page, "Label posts").click();
  await page.keyboard.type("123");
  await page.keyboard.press("Control+z");
  await button(page, "Done").click();

  const work = async () => {
    const { corrections, findings } = JSON.parse(await exported(page, "settings.json")).settings;
    return [corrections.length, Object.keys(findings.sample.labels).length];
  };
  for (const answer of ["Cancel", "Replace"]) {
    assert.deepEqual(await work(), [1, 3]);
    await dropFiles(page, settings);
    await button(page.getByRole("dialog", { name: "Replace your settings?" }), answer).click();
    await idle(page);
  }
  await analyze(page);
  assert.deepEqual(await work(), [0, 3]);
});
