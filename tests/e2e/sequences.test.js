// Seeded random sequences of actions. After each, the page must hold all the work that a plain model
// of it holds, and its figures must equal their lists. SEQUENCE_SEEDS=4,5 tries others.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines, PICTURE, picker } from "./corpus.js";
import { analyze, button, exported, file, idle, open, region, shows, tab } from "./harness.js";
import { allowStalling, cancelled, dropFiles, saved, showEntry } from "./steps.js";

const STEPS = 18;
const WORDS = ["rude", "excellent", "horrible", "lovely", "awful", "wonderful", "terrible"];
const PHRASES = ["passport", "shuttle", "laptop", "magazine"];

const [header, ...rows] = airlines(800).buffer.toString().trim().split("\n");
const PARTS = ["north", "south", "east", "west"].map((name, at) => {
  const own = rows.slice(200 * at, 200 * (at + 1));
  return { ...file(`${name}.csv`, [header, ...own].join("\n")), rows: own };
});

const without = (all, some) => all.filter((it) => !some.includes(it));

async function toSetup(page) {
  await button(page, "Files and settings").click();
  await page.locator(".setup").waitFor();
}

async function backToResults(page, files) {
  await shows(page, `${200 * files.length} posts ready`);
  await button(page, "Back to results").click();
}

/**
 * Each acts on the page and on `work`, its model: `files` are the result's and `chosen` the next
 * one's, and `pins` lists each state of the corrections that Undo reaches. One that returns false
 * did not apply.
 */
const ACTIONS = {
  async drop(page, work, pick) {
    const part = pick(without(PARTS, work.chosen));
    if (!part) return false;
    await dropFiles(page, part);
    work.chosen = [...work.chosen, part];
    await backToResults(page, work.chosen);
  },
  async dropPicture(page) {
    await dropFiles(page, PICTURE);
    await button(page.getByRole("alert").filter({ hasText: "not added" }), "Dismiss").click();
  },
  async remove(page, work, pick) {
    if (work.chosen.length === 1) return false;
    const part = pick(work.chosen);
    await toSetup(page);
    await button(page, `Remove ${part.name}`).click();
    work.chosen = without(work.chosen, [part]);
    await backToResults(page, work.chosen);
  },
  async analyze(page, work) {
    await toSetup(page);
    await analyze(page);
    work.files = work.chosen;
  },
  async cancelAnalysis(page, work) {
    await toSetup(page);
    await cancelled(page, "Analyze", () => button(page, "Analyze").click());
    await backToResults(page, work.chosen);
  },
  async correct(page, work, pick) {
    const word = pick(without(WORDS, work.pins.at(-1)));
    if (!word) return false;
    await showEntry(page, word);
    await button(page, pick(["Pin positive", "Pin negative", "Remove"])).click();
    await shows(page.getByRole("status", { name: "What changed" }).locator("strong"), word);
    work.pins.push([...work.pins.at(-1), word]);
  },
  async cancelCorrection(page) {
    await tab(page, "Lexicon");
    await page.getByLabel("Add a phrase").fill("warm cookies");
    await cancelled(page, "RuleOn", () => button(page, "Add as negative").click());
  },
  async undo(page, work) {
    if (work.pins.length === 1) return false;
    await button(page, "Undo the last correction").click();
    work.pins.pop();
  },
  async exclude(page, work, pick) {
    const phrase = pick(without(PHRASES, work.excluded));
    if (!phrase || work.excluded.length === 2) return false;
    await tab(page, "Posts");
    await button(page, "What is counted").click();
    await page.getByLabel("Any of these").fill(phrase);
    await button(page, "Add the rule").click();
    await shows(region(page, "Rules").locator(".rule"), phrase);
    work.excluded.push(phrase);
  },
  async reload(page, work) {
    await page.reload();
    await page.getByRole("tabpanel").waitFor();
    [work.chosen, work.pins] = [work.files, work.pins.slice(-1)];
  },
};

async function check(page, work, pick) {
  await idle(page);
  const all = work.files.flatMap((part) => part.rows);
  const summarised = (settings) =>
    JSON.stringify([settings.corrections.map((it) => it.expression), settings.rules]);
  const rules = work.excluded.map((phrase) => ({ exclude: { phrase: [phrase] } }));
  const expected = JSON.stringify([work.pins.at(-1), rules]);
  const isSaved = ({ analyzed, posts, settings }) =>
    analyzed && posts === all.length && summarised(settings) === expected;
  await saved(page, (records) => records.length === 1 && isSaved(records[0]));
  assert.equal(summarised(JSON.parse(await exported(page, "settings.json")).settings), expected);

  const lines = String(await exported(page, "posts.jsonl"));
  const posts = JSON.parse(`[${lines.trim().split("\n")}]`);
  const isExcluded = (row) => work.excluded.some((phrase) => row.includes(phrase));
  assert.deepEqual(
    posts.map(({ id, reason }) => [id, reason === "excluded"]),
    all.map((row) => [row.split(",")[0], isExcluded(row)]),
  );

  await tab(page, "Summary");
  const negative = posts.filter(({ label }) => label === "negative").length;
  await shows(region(page, "Verdicts").locator(".share.negative"), new RegExp(`^${negative} post`));
  const figure = pick(await page.getByRole("tabpanel").locator(".to-posts:visible").all());
  const promised = (await figure.getAttribute("title")).replace("Read ", "");
  await figure.click();
  await shows(region(page, "Posts"), new RegExp(`^${promised}$`));
}

for (const seed of (process.env.SEQUENCE_SEEDS ?? "1,2").split(",")) {
  test(`no work is lost and each figure equals its list (seed ${seed})`, async (t) => {
    const pick = picker(7919 * Number(seed));
    const page = await open(t, { before: allowStalling });
    const work = { files: [PARTS[0]], chosen: [PARTS[0]], pins: [[]], excluded: [] };
    await analyze(page, file(PARTS[0].name, PARTS[0].buffer));
    const done = [];
    try {
      while (done.length < STEPS) {
        // An action that has not come yet is three times as likely.
        const [names, fresh] = [Object.keys(ACTIONS), without(Object.keys(ACTIONS), done)];
        done.push(pick([...names, ...fresh, ...fresh]));
        if ((await ACTIONS[done.at(-1)](page, work, pick)) === false) done.pop();
        else await check(page, work, pick);
      }
    } finally {
      t.diagnostic(done.join(", "));
    }
  });
}
