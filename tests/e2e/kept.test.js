// No step that fails, or that the user takes back, costs the work in hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines, LEXICON, PICTURE, zip } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  choose,
  exported,
  file,
  idle,
  open,
  region,
  shows,
} from "./harness.js";
import {
  allowStalling,
  cancelled,
  corrections,
  dropFiles,
  pin,
  pinned,
  saved,
  showEntry,
  storedFiles,
} from "./steps.js";

/** A result with a correction, and a check that both are still there and can be undone. */
async function corrected(t, options) {
  const page = await open(t, { before: allowStalling, ...options });
  await analyze(page, airlines());
  await pin(page, "rude", "positive");
  const posts = await exported(page, "posts.jsonl");
  const assertKept = async () => {
    assert.deepEqual(await exported(page, "posts.jsonl"), posts);
    await showEntry(page, "rude");
    await button(page, "Undo the last correction").click();
    await pinned(page, "positive", false);
    await idle(page);
    await button(page, "Redo the correction").click();
    await pinned(page, "positive");
    await idle(page);
  };
  return { page, assertKept };
}

async function setThreshold(page, value) {
  await button(page, "Files and settings").click();
  await page.getByText("Advanced", { exact: true }).click();
  await page.getByLabel("Research tools").check();
  await page.getByLabel("Least probability").fill(value);
  await page.keyboard.press("Tab");
}

test("a file of no use gets a message that names it, and changes nothing", async (t) => {
  const { page, assertKept } = await corrected(t);
  const useless = [
    [PICTURE, /photo.png was not added.*image/],
    [file("paper.pdf", "%PDF-1.7\n"), /paper.pdf was not added.*PDF/],
    [file("nothing.csv", ""), /nothing.csv was not added.*empty/],
  ];
  for (const [dropped, message] of useless) {
    await dropFiles(page, dropped);
    await shows(page.getByRole("alert"), message);
  }
  await button(page.getByRole("alert"), "Dismiss").click();
  await assertKept();
  assert.deepEqual(Object.keys(await storedFiles(page)), ["airlines.csv"]);
});

test("a second analysis that is cancelled or refused leaves the first", async (t) => {
  const { page, assertKept } = await corrected(t);
  await setThreshold(page, "60");
  await cancelled(page, "Analyze", () => button(page, "Analyze").click());
  await button(page, "Analyze").click();
  await shows(page.getByRole("alert"), "τ");
  await button(page, "Back to results").click();
  await assertKept();
  const [work] = await saved(page, (all) => corrections(all).join() === "rude");
  assert(work.analyzed && work.settings.tau < 1);
});

test("Escape during a correction leaves the result as it was", async (t) => {
  const { page, assertKept } = await corrected(t);
  await cancelled(page, "RuleOn", () => button(page, "Pin negative").click());
  await assertKept();
});

test("a result outlives its worker", async (t) => {
  const { page, assertKept } = await corrected(t, { expected: /out of memory/ });
  const worker = page.workers().find((it) => it.url().includes("engine.js"));
  await worker.evaluate(() => reportError(new Error("out of memory")));
  await shows(page.getByRole("alert"), "The engine stopped");
  await button(page.getByRole("alert"), "Dismiss").click();
  await assertKept();
});

test("added posts and edited settings wait beside the result until they are analyzed", async (t) => {
  const { page, assertKept } = await corrected(t);
  await setThreshold(page, "0.7");
  await choose(page, file("more.csv", "airline,text\nNimbus,What a lovely crew\n"));
  await shows(page, "601 posts ready");
  await shows(page, "Nimbus1");
  await button(page, "Back to results").click();
  await assertAccessible(page, "a result with changes waiting");
  await assertKept();
  await pin(page, "excellent", "negative");

  await button(page, "Review").click();
  await analyze(page);
  await shows(page, "All 601 judged posts");
  const [work] = await saved(page, (all) => all[0].posts === 601);
  assert.deepEqual(
    [corrections([work]), work.settings.tau.toFixed(1)],
    [["rude,excellent"], "0.7"],
  );
  await button(page, "Undo the last correction").click();
  await saved(page, (all) => corrections(all).join() === "rude");
});

test("a file dropped during an analysis is refused in words", async (t) => {
  const page = await open(t, { before: allowStalling });
  await choose(page, airlines());
  const drop = async () => {
    await dropFiles(page, LEXICON);
    await shows(page.getByRole("dialog").getByRole("alert"), "nothing was added");
  };
  await cancelled(page, "Analyze", () => button(page, "Analyze").click(), drop);
});

test("an updated file is offered in place of the earlier one", async (t) => {
  const { page, assertKept } = await corrected(t);
  const updated = { ...airlines(650), name: "airlines (1).csv" };
  const question = page.getByRole("dialog", { name: "Replace the earlier file?" });
  const answer = async (choice) => {
    await dropFiles(page, updated);
    await button(question, choice).click();
  };
  await answer("Cancel");
  await assertKept();
  await answer("Keep both");
  await region(page, "Files").getByText("airlines (1).csv").first().waitFor();
  await button(page, "Discard changes").click();
  await shows(page, "600 posts ready");
  await answer("Replace");
  await shows(page, "650 posts ready");
  await analyze(page);
  await saved(page, (all) => corrections(all).join("|") === "rude" && all[0].posts === 650);
  assert.deepEqual(Object.keys(await storedFiles(page)), ["airlines (1).csv"]);

  await dropFiles(page, { ...airlines(700), name: "april.csv" });
  await shows(question, "holds the posts of airlines (1).csv again");
  await button(question, "Replace").click();
  await shows(page, "700 posts ready");
});

test("a zip is saved as a CSV is, without what was not read of it", async (t) => {
  const page = await open(t);
  await choose(page, [zip("study.zip", airlines(), file("me.jpg", "planted picture")), LEXICON]);
  await button(page.getByRole("group", { name: "Frequent names" }), /Zephyr/i).click();
  await saved(page, (all) => all[0]?.settings.targets.named);
  await page.reload();
  await shows(page, "In 300 posts");
  await analyze(page);
  await saved(page, (all) => all[0].analyzed);
  const stored = await storedFiles(page);
  assert.deepEqual(Object.keys(stored), ["mine.csv", "study.zip"]);
  assert.doesNotMatch(stored["study.zip"], /planted picture/);

  await page.reload();
  await page.getByRole("heading", { name: "mine.csv and 1 more" }).waitFor();
  await button(page, "Files and settings").click();
  await button(page, "Remove mine.csv").click();
  await region(page, "Your lexicons").waitFor({ state: "detached" });
  await button(page, "Remove study.zip").click();
  await shows(page, "No posts yet");
});

test("removing files leaves one copy of the work, and Delete leaves none", async (t) => {
  const page = await open(t);
  const posts = (name) => file(name, `text\nThe crew of ${name} was lovely\n`);
  await choose(page, ["a.csv", "b.csv", "c.csv"].map(posts));
  await saved(page, (all) => all[0]?.posts === 3);
  for (const [name, left] of Object.entries({ "a.csv": 2, "c.csv": 1 })) {
    await button(page, `Remove ${name}`).click();
    await saved(page, (all) => all.length === 1 && all[0].posts === left);
  }
  assert.deepEqual(Object.keys(await storedFiles(page)), ["b.csv"]);
  await button(page, "New analysis").click();
  await button(page, "Delete b.csv").click();
  await button(page, "Delete").click();
  await saved(page, (all) => all.length === 0);
  assert.deepEqual(await storedFiles(page), {});
});

test("the browser is asked to keep the storage of the user's own work", async (t) => {
  const watch = () => {
    navigator.storage.persist = async () => Object.assign(window, { wasAsked: true }).wasAsked;
  };
  const page = await open(t, { before: (blank) => blank.addInitScript(watch) });
  await choose(page, airlines());
  await page.waitForFunction(() => window.wasAsked);
});
