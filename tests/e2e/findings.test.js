// Themes, comparisons, rules and corrected shares.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  exported,
  file,
  idle,
  open,
  realData,
  region,
  shows,
  tab,
} from "./harness.js";

async function findings(t, files, options) {
  const page = await open(t, options);
  await analyze(page, files);
  await tab(page, "Themes");
  await region(page, "Themes").waitFor();
  return page;
}

function themeRow(page, name) {
  return region(page, "Themes")
    .getByRole("row")
    .filter({ has: button(page, name) });
}

/** The share of a theme in one group. */
async function themeCell(page, theme, group) {
  const groups = await region(page, "Themes").locator(".group-name").allTextContents();
  return themeRow(page, theme).locator(".share-cell").nth(groups.indexOf(group));
}

/** Clicks a share, and checks that the list of posts is as long as the share says. */
async function followToPosts(page, cell) {
  const [posts] = (await cell.getAttribute("title")).split(" ");
  await cell.click();
  await shows(region(page, "Posts"), new RegExp(`^${posts} posts$`));
  return page.locator(".post .text").allTextContents();
}

async function saveTheme(page, fill) {
  const dialog = page.getByRole("dialog", { name: /a theme$/ });
  await fill(dialog);
  await button(dialog, "Save").click();
}

async function addTheme(page, name, words) {
  await button(page, "Add a theme").click();
  await saveTheme(page, async (dialog) => {
    await dialog.getByLabel("Name").fill(name);
    await dialog.getByLabel("Words and phrases").fill(words);
  });
  await themeRow(page, name).waitFor();
}

async function countedAmong(page, choice) {
  const heading = region(page, "Themes").getByRole("columnheader", { name: /^All/ });
  const before = await heading.locator("div").textContent();
  await page.getByLabel("Among").selectOption(choice);
  await heading.filter({ hasNotText: before }).waitFor();
}

const real = realData("formats/kaggle-airline-tweets.csv");
test(
  "what customers complain about at each airline, and which differs",
  real.options,
  async (t) => {
    const page = await findings(t, real.file);
    await countedAmong(page, "Negative posts");
    for (const theme of [/delay/, /cancel/, /\bbag/, /\bhold|\bcall/]) {
      assert((await themeRow(page, theme).count()) > 0, String(theme));
    }
    const phones = /\bhold|\bcall/;
    await (await themeCell(page, phones, "US Airways"))
      .getByLabel("higher than the rest")
      .waitFor();
    await (await themeCell(page, phones, "United")).getByLabel("lower than the rest").waitFor();
    const texts = await followToPosts(page, await themeCell(page, /\bbag/, "United"));
    assert(texts.filter((text) => /bag|luggage/i.test(text)).length > texts.length / 2);
  },
);

test("themes are added, renamed, split and merged, and each cell leads to its posts", async (t) => {
  const page = await findings(t, airlines());
  await addTheme(page, "<b>Ground</b>", "tarmac, carousel");
  await countedAmong(page, "Negative posts");
  const texts = await followToPosts(page, await themeCell(page, "<b>Ground</b>", "Borealis"));
  assert(texts.every((text) => /^@Borealis .*(tarmac|carousel)/.test(text)));
  await page.goBack();

  await button(page, "<b>Ground</b>").click();
  await assertAccessible(page, "the theme editor");
  await saveTheme(page, async (dialog) => {
    await dialog.getByLabel("Name").fill("Tarmac");
    await button(dialog, "carousel").click();
  });
  await button(page, "carousel").click();
  await saveTheme(page, (dialog) => dialog.getByLabel("Merge with").selectOption("Tarmac"));
  await themeRow(page, "Tarmac").waitFor({ state: "detached" });
  const { settings } = JSON.parse(await exported(page, "settings.json"));
  assert.deepEqual(settings.findings.themes.at(-1), {
    name: "carousel",
    words: ["carousel", "tarmac"],
  });
});

test("groups are compared by target and by week, in both themes", async (t) => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await findings(t, airlines(), { colorScheme });
    await tab(page, "Compare");
    const zephyr = region(page, "Group by group").getByRole("row", { name: /^Zephyr/ });
    await zephyr.locator(".share-cell.positive").getByLabel("higher than the rest").waitFor();
    await assertAccessible(page, "comparisons");
    await page.getByLabel("Compare by").selectOption("Week");
    await shows(region(page, "Group by group"), "Week of 2024-03-04");
    await tab(page, "Posts");
    await button(page, "What is counted").click();
    await region(page, "Rules").waitFor();
    await assertAccessible(page, "what is counted");
  }
});

test("rules say what they remove, and a project keeps them", async (t) => {
  const spam = Array.from(
    { length: 40 },
    (_, n) => `I flew ${n} miles today https://example.org/${n}`,
  );
  const hopes = ["Can't wait to try the new lounge", "Looking forward to tomorrow"];
  const page = await findings(t, airlines(600, [...spam, ...hopes]));
  await tab(page, "Posts");
  await button(page, "What is counted").click();
  const rules = region(page, "Rules");
  await page.getByLabel("Anticipation").click();
  await shows(rules, "640 of 642 posts are counted");
  await button(region(page, "Largest clusters of copies"), "Exclude").first().click();
  await shows(rules, "600 of 642 posts are counted");
  await page.getByLabel("Posts", { exact: true }).selectOption("dated");
  await page.getByLabel("From", { exact: true }).fill("2024-03-11");
  await shows(rules, "removes 320 posts");
  await button(page, "Add the rule").click();
  await shows(rules, "300 of 642 posts are counted");
  await idle(page);
  assert.match(String(await exported(page, "methods.txt")), /2024-03-11 or later \(320 posts\)/);

  const project = file("work.sentiloom", await exported(page, "project.sentiloom"));
  const reopened = await open(t);
  await reopened.getByLabel("Choose files").setInputFiles(project);
  await region(reopened, "Blame").waitFor();
  assert.equal(
    String(await exported(reopened, "posts.jsonl")),
    String(await exported(page, "posts.jsonl")),
  );
  await button(rules, "Remove the rule").last().click();
  await shows(rules, "600 of 642 posts are counted");
});
