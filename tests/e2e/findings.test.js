// Comparisons, and rules on what is counted.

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
  region,
  shows,
  tab,
} from "./harness.js";

async function findings(t, files, options) {
  const page = await open(t, options);
  await analyze(page, files);
  return page;
}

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
  await rules.getByLabel("Posts", { exact: true }).selectOption("dated");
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
