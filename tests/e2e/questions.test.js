// The scope bar, trends and comparisons: questions answered on the page alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines, bankSettings, banks, films } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  download,
  exported,
  open,
  region,
  shows,
  tab,
} from "./harness.js";
import { narrow, tickTargets } from "./steps.js";

const SCREENS = { desk: { width: 1280, height: 800 }, phone: { width: 360, height: 740 } };

async function withBanks(t, options) {
  const page = await open(t, options);
  await analyze(page, [bankSettings(), banks()]);
  return page;
}

/** Clicks a figure, checks that its list is as long as it says, and comes back. */
async function follow(page, figure) {
  const posts = (await figure.getAttribute("title")).replace("Read ", "");
  await figure.click();
  await shows(region(page, "Posts"), new RegExp(`^${posts}$`));
  const texts = await page.locator(".post .text").allTextContents();
  await page.goBack();
  return texts;
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test(`which bank got worse, when and over what, on a ${screen}`, async (t) => {
    const page = await withBanks(t, { viewport });
    await shows(
      region(page, "In short"),
      /Tern got worse: .* in Jul–Dec 2024, .* Blame of “transfer” rose most/,
    );
    await button(page, "See what changed").click();
    await button(region(page, "Scope"), "Target: Tern").waitFor();
    const changed = region(page, "What changed");
    const transfer = changed.getByRole("row", { name: /^transfer.*higher/ });
    const texts = await follow(page, transfer.locator(".to-posts").first());
    assert(texts.every((text) => /^Tern.* is (awful|terrible|useless)/.test(text)));

    await transfer.waitFor();
    assert.equal(await changed.getByRole("row", { name: /^login/ }).count(), 0);
    await page.getByLabel("even what could be chance").check();
    await changed
      .getByRole("row", { name: /^login.*could be chance/ })
      .first()
      .waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    await assertAccessible(page, "what changed");
  });

  test(`which words mean something else for horror films than for comedies, on a ${screen}`, async (t) => {
    const page = await open(t, { viewport });
    await analyze(page, films());
    await tab(page, "Compare");
    await tickTargets(page, "These posts", ["Nightjar", "Hollowmere"]);
    await tickTargets(page, "Against", ["Picnickers", "Tomfoolery"]);
    const card = region(page, "Words and phrases that mean something else");
    await shows(
      card.getByRole("group", { name: /^“scary” in Picnickers or Tomfoolery/ }),
      /(awful|terrible|boring) and scary/,
    );
    await shows(
      card.getByRole("group", { name: /^“scary” in Nightjar or Hollowmere/ }),
      /(great|excellent|superb) and scary/,
    );
    const [horror, comedy] = (await card.locator("tr.selected td").allInnerTexts()).map(
      Number.parseFloat,
    );
    assert(horror > comedy + 0.2, `${horror} against ${comedy}`);
    await shows(card, /“scary” is praise in Nightjar or Hollowmere, and is blame in Picnickers/);
    const table = String(await download(page, button(card, "Save the chart as CSV")));
    const [, saved] = table.match(/^scary,Nightjar or Hollowmere,([\d.]+),/m);
    assert(Math.abs(saved - horror) < 0.006, table);

    const faint = card.locator('svg path[opacity="0.28"]').first();
    await faint.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await faint.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await card
      .getByRole("group", { name: /^“(?!scary)/ })
      .first()
      .waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    await assertAccessible(page, "two sides");
  });
}

test("the scope holds for every tab, and for exports unless told otherwise", async (t) => {
  const page = await withBanks(t);
  const bar = region(page, "Scope");
  await button(region(page, "By target"), "Tern").click();
  await shows(bar, "720 of 1,440 posts");
  await shows(region(page, "In short"), "of 720 posts");
  await narrow(bar, "Dates", async () => {
    await bar.getByLabel("From", { exact: true }).fill("2024-07-01T00:00");
    await assertAccessible(page, "a menu of the scope bar");
  });
  await narrow(bar, "Rating", () => bar.getByLabel("Highest").selectOption("2"));
  await narrow(bar, "Column", async () => {
    await bar.getByLabel("Column to go by").selectOption("device");
    await bar.getByLabel("tablet").check();
  });
  const wanted = String(banks().buffer).match(/^Tern,2024-(0[7-9]|1).*Z,[12],tablet,/gm).length;
  await shows(bar, `${wanted} of 1,440 posts`);

  await tab(page, "Posts");
  await shows(region(page, "Posts"), new RegExp(`^${wanted} posts$`));
  await tab(page, "Lexicon");
  await shows(page, "that these posts hold");
  assert.equal(await button(page.getByRole("table"), "positive superb").count(), 0);
  const lines = (bytes) => String(bytes).trim().split("\n").length;
  assert.equal(lines(await exported(page, "posts.jsonl")), wanted);
  const lexicon = String(await exported(page, "lexicon.csv"));
  assert(lexicon.includes(",awful,") && !lexicon.includes(",superb,"), lexicon);
  assert.match(
    String(await exported(page, "report.html")),
    /some posts only: Tern, from 1 Jul 2024/,
  );
  await button(page, "Export").click();
  await page.getByLabel("Only the posts in scope").uncheck();
  assert.equal(lines(await download(page, button(page, /posts\.jsonl/))), 1440);
  await button(page, "Close").click();
  await button(bar, "Clear all").click();
  await shows(bar, "All 1,440 judged posts");
});

test("each figure of the summary, of a trend and of a comparison opens that many posts", async (t) => {
  const page = await withBanks(t);
  for (const [name, last] of [
    ["Summary", "Blame"],
    ["Trends", "What changed"],
    ["Compare", "Group by group"],
  ]) {
    await tab(page, name);
    const figures = page.locator(".to-posts");
    const settled = async () => {
      for (const part of [
        region(page, last),
        page.locator(name === "Summary" ? ".bars" : ".contrast"),
      ]) {
        await part.locator(".to-posts").first().waitFor();
      }
    };
    await settled();
    const count = await figures.count();
    assert(count >= 6, `${name} has ${count} figures`);
    for (let at = 0; at < count; at += 3) {
      await follow(page, figures.nth(at));
      await settled();
    }
  }
});

test("a trend goes by the hour in a chosen zone, and saves three ways", async (t) => {
  const page = await open(t);
  await analyze(page, airlines());
  await tab(page, "Trends");
  await page.getByLabel("Time zone").selectOption("America/New York");
  await page.getByLabel("Step").selectOption("Hour");
  await page.getByLabel("Show", { exact: true }).selectOption("Number of posts");
  // Noon in UTC, after New York's clocks had gone forward on 10 March.
  const readout = page.getByRole("group", { name: "Figures of one period" });
  await shows(readout, "20 Mar 2024, 08:00–08:59");
  await shows(page, "Number of posts, per hour (America/New_York)");
  assert.equal((await follow(page, readout.locator(".to-posts"))).length, 30);

  const saved = (format) => download(page, button(page, `Save the chart as ${format}`));
  assert.match(
    String(await saved("CSV")),
    /Borealis,Number of posts,2024-03-09 07:00,2024-03-09 07:59,America\/New_York,30.0,/,
  );
  assert.match(String(await saved("SVG")), /^<svg .*>Number of posts, per hour.*>Zephyr</s);
  assert.equal(String((await saved("PNG")).subarray(1, 4)), "PNG");
});

test("any two scopes are compared", async (t) => {
  const page = await withBanks(t);
  const chance = page.getByLabel("Show all, even what could be chance");
  await tab(page, "Trends");
  await chance.check();
  await tab(page, "Compare");
  assert.equal(await chance.isChecked(), false);
  await tab(page, "Compare");
  const [these, against] = ["These posts", "Against"].map((name) =>
    page.getByRole("group", { name }),
  );
  await shows(page.locator(".contrast"), "The rest");
  await narrow(these, "Rating", () => these.getByLabel("Highest").selectOption("2"));
  await narrow(against, "Rating", () => against.getByLabel("Lowest").selectOption("5"));
  await button(
    page.getByRole("table", { name: "Said more: rated 5" }),
    "positive superb",
  ).waitFor();
  await button(
    page.getByRole("table", { name: "Said more: rated 1 to 2" }),
    "negative awful",
  ).click();
  await region(page, "Evidence").getByRole("heading", { name: "awful" }).waitFor();
});

test("the first screen's examples get the marks and the verdicts that it shows", async (t) => {
  const page = await open(t);
  const marks = (cards) =>
    cards.evaluateAll((all) =>
      all.map((card) =>
        [...card.querySelectorAll(".mark:not(.cue)")].map(
          (it) => `${it.matches(".negative") ? "-" : "+"}${it.textContent}`,
        ),
      ),
    );
  const examples = page.locator(".illustration .card");
  const [texts, shown] = [await examples.allInnerTexts(), await marks(examples)];
  await page.getByLabel("Or paste posts").fill(texts.join("\n"));
  await button(page, "Use this text").click();
  await analyze(page);
  await tab(page, "Posts");
  await shows(page, `${texts.length} posts`);
  await page
    .locator(".post")
    .nth(texts.length - 1)
    .waitFor();
  assert.deepEqual(await marks(page.locator(".post")), shown);
  for (const [at, own] of shown.entries()) {
    await shows(
      page.locator(".post .badge").nth(at),
      own.at(-1).startsWith("-") ? "Negative" : "Positive",
    );
  }
});
