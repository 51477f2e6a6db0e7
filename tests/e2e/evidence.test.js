// The trail of evidence, corrections, and text that must stay text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import {
  analyze,
  button,
  choose,
  exported,
  file,
  idle,
  open,
  region,
  shows,
  tab,
} from "./harness.js";
import { showEntry } from "./steps.js";

const heading = (page, name) => region(page, "Evidence").getByRole("heading", { name, level: 2 });

test("the trail runs from a verdict to an edge's posts, and Back retraces it", async (t) => {
  const page = await open(t);
  await analyze(page, airlines(600, ["@Zephyr simply horrible"]));
  const panel = region(page, "Evidence");
  await tab(page, "Posts");
  await page.getByLabel("Search the posts").fill("simply");
  await shows(page, /^1 post$/);

  await page.locator(".why").click();
  await shows(panel, "p600");
  await button(panel.getByRole("listitem"), /horrible/).click();
  await heading(page, /horrible/).waitFor();
  await region(page, "Posts").locator(".mark.selected").waitFor();
  await button(panel, /^consistent/)
    .first()
    .click();
  await heading(page, "Consistent").waitFor();
  await shows(panel.locator(".post"), /horrible/);
  await panel.locator(".why").first().click();
  await heading(page, "Why this verdict").waitFor();

  for (const step of ["Consistent", /horrible/, "Why this verdict"]) {
    await page.goBack();
    await heading(page, step).waitFor();
  }
  await page.goBack();
  await panel.waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Search the posts").inputValue(), "simply");
});

test("a correction says what it changed, and undo gives back the very same result", async (t) => {
  const page = await open(t);
  await analyze(page, airlines(600, ["@Zephyr simply horrible"]));
  const before = await exported(page, "posts.jsonl");
  await showEntry(page, "horrible");

  await button(page, "Pin positive").click();
  const report = page.getByRole("status", { name: "What changed" });
  await shows(report, "now positive");
  await shows(region(page, "Evidence"), "You pinned it");
  await button(report, /verdicts?$/).click();
  await page.getByLabel("Search the posts").fill("simply");
  await shows(page, /^1 post$/);
  await shows(page.locator(".post"), "Positive");
  const pinned = await exported(page, "posts.jsonl");
  assert.notDeepEqual(pinned, before);

  await button(page, "Undo the last correction").click();
  await shows(report, "Undone");
  assert.deepEqual(await exported(page, "posts.jsonl"), before);
  await page.keyboard.press("Control+Shift+Z");
  await shows(report, "Redone");
  assert.deepEqual(await exported(page, "posts.jsonl"), pinned);
});

test("an entry can be removed and a phrase added, and a settings file repeats both", async (t) => {
  const page = await open(t);
  await analyze(page, airlines(600, ["@Zephyr gave me the purple blanket"]));
  await showEntry(page, "horrible");
  await button(region(page, "Evidence"), "Remove").click();
  await heading(page, "Not in this result").waitFor();
  await page.getByLabel("Add a phrase").fill("purple blanket");
  await button(page, "Add as positive").click();
  await shows(page, "Pinned “purple blanket” as positive");
  await idle(page);
  const lexicon = await exported(page, "lexicon.csv");
  assert.match(lexicon.toString(), /,purple blanket,positive/);
  assert.doesNotMatch(lexicon.toString(), /,horrible,negative/);

  const settings = file("settings.json", await exported(page, "settings.json"));
  const other = await open(t);
  await choose(other, [settings, airlines(600, ["@Zephyr gave me the purple blanket"])]);
  await analyze(other);
  assert.deepEqual(await exported(other, "lexicon.csv"), lexicon);
});

test("a typed sentence gets a verdict with its reasons", async (t) => {
  const page = await open(t);
  await analyze(page, airlines());
  const box = region(page, "Try a sentence");
  await box.getByLabel("Your sentence").fill("The lounge was excellent");
  await shows(box.locator(".badge"), "Positive");
  await box.getByLabel("Your sentence").fill("The lounge was not excellent");
  await shows(box.locator(".badge"), "Negative");
  await shows(box.getByRole("listitem"), /excellent.*−/);
});

test("markup in posts, columns and file names stays text", async (t) => {
  const markup = '<img src=x onerror="console.log(1)"><script>console.log(2)</script>]]>';
  const cell = `"${markup.replaceAll('"', '""')}`;
  const rows = ["great", "awful", "lovely"].map((word) => `${cell}",${cell} it was ${word}"\n`);
  const page = await open(t);
  const staysText = async (scope) => {
    await shows(scope, markup);
    assert.equal(await page.locator("main img, main script").count(), 0);
  };

  await choose(page, file("<img src=x>.csv", `<b>place</b>,text\n${rows.join("")}`));
  await staysText(page.locator(".preview"));
  await page.getByLabel("A column says").check();
  await staysText(page.locator(".nested"));
  await analyze(page);
  await shows(page.getByRole("heading", { level: 1 }), "<img src=x>.csv");
  await tab(page, "Posts");
  await staysText(page.locator(".post .text"));
  await page.locator(".why").first().click();
  await staysText(region(page, "Evidence").locator("dl"));
  await shows(region(page, "Evidence"), "<b>place</b>");
});

test("Escape closes the panel of an entry that was just removed", async (t) => {
  const page = await open(t);
  await analyze(page, airlines());
  await showEntry(page, "horrible");
  await button(page, "Remove").click();
  await shows(region(page, "Evidence"), "does not hold “horrible”");
  await idle(page);
  await page.keyboard.press("Escape");
  await region(page, "Evidence").waitFor({ state: "detached" });
});

test("a verdict's reasons add up, and an entry can be corrected for one target alone", async (t) => {
  const page = await open(t);
  const rows = airlines(600, ["@Borealis simply horrible"]);
  await analyze(page, rows);
  const panel = region(page, "Evidence");
  await tab(page, "Posts");
  await page.getByLabel("Search the posts").fill("simply");
  await shows(page, /^1 post$/);
  await page.locator(".why").click();
  await shows(panel, /or less negative/);
  const figures = (await panel.locator(".reasons .rows .figure").allInnerTexts()).map((text) =>
    Number(text.replace("−", "-")),
  );
  const sum = figures.pop();
  assert.ok(sum < 0 && Math.abs(figures.reduce((a, b) => a + b) - sum) < 0.02, `${figures}`);

  await button(panel.getByRole("listitem"), /horrible/).click();
  const own = panel.locator(".by-target details", { hasText: "Borealis" });
  await own.locator("summary").click();
  await button(own, "Positive here").click();
  await shows(page.getByRole("status", { name: "What changed" }), /as positive for .*Borealis/);
  await shows(region(page, "Posts").locator(".post"), "Positive");
  const table = String(await exported(page, "lexicon-by-target.csv"));
  const horrible = table.split("\n").filter((line) => line.split(",")[1] === "horrible");
  assert.ok(horrible.length > 1);
  for (const line of horrible) {
    assert.equal(line.split(",")[3], line.includes("Borealis") ? "positive" : "negative", line);
  }
});
