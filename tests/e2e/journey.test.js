// The main job, from the first screen to a download.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import {
  analyze,
  button,
  choose,
  download,
  drop,
  file,
  idle,
  open,
  region,
  root,
  shows,
  tab,
} from "./harness.js";

test("one press of Analyze turns a table into verdicts by target and over time", async (t) => {
  const page = await open(t);
  await shows(page, "Your files stay on your machine.");
  await choose(page, airlines());
  await shows(page, "600 posts ready");
  assert.equal(await page.getByLabel("Target column").inputValue(), "airline");
  await analyze(page);

  await shows(region(page, "Praise"), "excellent");
  await shows(region(page, "Blame"), "terrible");
  const share = async (name) => {
    const row = region(page, "By target").getByRole("row").filter({ hasText: name });
    return Number.parseInt(await row.locator("td.negative").innerText(), 10);
  };
  assert((await share("Borealis")) > (await share("Zephyr")) + 20);

  await region(page, "Over time")
    .getByRole("img", { name: /^Negative posts, per / })
    .waitFor();
  const blamed = await region(page, "Verdicts").locator(".share.negative .muted").innerText();
  await button(region(page, "Verdicts"), /Negative/).click();
  await shows(region(page, "Posts"), new RegExp(`^${blamed}$`));
  assert.equal(await page.locator(".post .badge:not(.negative)").count(), 0);
});

test("the lexicon and the posts can be searched, sorted, paged and saved", async (t) => {
  const page = await open(t);
  await analyze(page, airlines(600, ["@Zephyr the Croissant was delicious"]));

  await tab(page, "Lexicon");
  await button(page.getByRole("table"), "Posts").click();
  await page.waitForFunction(() => {
    const cells = [...document.querySelectorAll(".lexicon td:nth-child(6)")];
    const counts = cells.map((cell) => Number(cell.textContent));
    return counts.length > 5 && counts.every((count, row) => !row || count <= counts[row - 1]);
  });
  await page.getByLabel("Search the lexicon").fill("HORRI");
  await button(page.getByRole("table"), /excellent/)
    .first()
    .waitFor({ state: "detached" });
  for (const text of await page.locator(".lexicon .chip").allInnerTexts())
    assert.match(text, /horrible/);
  const csv = await download(page, button(page, "Download lexicon.csv"));
  assert.match(csv.toString(), /horrible,negative/);

  await tab(page, "Posts");
  await button(page, "Next page").first().click();
  await shows(page, "41–80 of 601");
  await page.getByLabel("Search the posts").fill("croissant");
  await shows(page, /^1 post$/);
  await shows(page.locator(".post .mark.positive"), "delicious");
});

test("named targets show their counts, and other posts are set apart", async (t) => {
  const page = await open(t);
  await choose(page, airlines());
  await button(page.getByRole("group", { name: "Frequent names" }), /Zephyr/i).click();
  await shows(page, "In 300 posts");
  await analyze(page);
  await shows(page, "300 not judged");

  await button(page, "Files and settings").click();
  await page.getByLabel(/Other names for/).fill("Borealis");
  await page.keyboard.press("Tab");
  await shows(page, "In 600 posts");
  await button(page, "Back to results").click();
  await shows(page, "not in this result until you analyze again");
  await shows(page, "300 not judged");
});

test("a few pasted posts get their verdicts, and a notice that they are few", async (t) => {
  const page = await open(t);
  await page.getByLabel("Or paste posts").fill("What a wonderful film\nThe ending was awful");
  await button(page, "Use this text").click();
  await shows(page, "2 posts ready");
  await analyze(page);
  await shows(page.locator(".notice"), /built-in dictionary/);
  await tab(page, "Posts");
  await shows(page.locator(".post").nth(0), "Positive");
  await shows(page.locator(".post").nth(1), "Negative");
});

test("each demo takes one click", async (t) => {
  const page = await open(t);
  await button(page, /Film critics/).click();
  await shows(page, /^All 12,[78]\d\d judged posts/);
  await region(page, "Blame").locator(".bars button").first().waitFor();
  await button(page, "New analysis").click();
  await button(page, /^Two candidates/)
    .first()
    .click();
  await shows(region(page, "By target"), "Romney");
});

test("bad input names its cause, and the next file still works", async (t) => {
  const page = await open(t);
  const cases = [
    [file("nothing.csv", ""), /empty/i],
    [
      file("photo.csv", [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 0, 0]),
      /image|picture|binary|not text/i,
    ],
    [file("figures.csv", "a,b\n1,2\n3,4\n"), /text/i],
  ];
  for (const [bad, cause] of cases) {
    await choose(page, bad);
    await shows(page.getByRole("alert"), cause);
    assert(await button(page, "Analyze").isDisabled());
    await button(page, `Remove ${bad.name}`).click();
  }

  await choose(page, airlines());
  await page.getByLabel("Names I choose").check();
  await page.getByLabel("Target name").fill("Nimbus");
  await page.keyboard.press("Enter");
  await shows(page, "In no post");
  await button(page, "Analyze").click();
  await shows(page.getByRole("alert"), "No post mentions “Nimbus”");
  await page.getByLabel("The whole post").check();
  await analyze(page);
});

/** Makes the worker ignore requests, as a busy one would. */
async function stall(page) {
  await shows(page, "Zephyr300");
  const worker = page.workers().find((it) => it.url().includes("engine.js"));
  await worker.evaluate(() => {
    self.onmessage = null;
  });
  await button(page, "Analyze").click();
  await shows(page.getByRole("dialog"), "Solving for polarity");
  return worker;
}

test("Cancel stops an analysis and keeps the files", async (t) => {
  const page = await open(t);
  await choose(page, airlines());
  const worker = await stall(page);
  await page.keyboard.press("Enter");
  await Promise.all([worker.waitForEvent("close"), button(page, "Cancel").click()]);
  await idle(page);
  await analyze(page);
  await shows(page, "All 600 judged posts");
});

test("a worker that dies is replaced, with the files kept", async (t) => {
  const page = await open(t, { expected: /out of memory/ });
  await choose(page, airlines());
  const worker = await stall(page);
  await worker.evaluate(() => reportError(new Error("out of memory")));
  await shows(page.getByRole("alert"), "files and settings are kept");
  await analyze(page);
  await shows(page, "All 600 judged posts");
});

test("a worker from another build is refused", async (t) => {
  const stale = (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: 'postMessage({ Ready: { build_id: "old" } })',
    });
  const page = await open(t, {
    serviceWorkers: "block",
    expected: /Service Worker registration blocked/,
    before: (blank) => blank.context().route("**/engine.js*", stale),
  });
  await shows(page.getByRole("alert"), "Reload the page");
});

const EARLY = {
  "a chosen file": [
    (page) => page.getByLabel("Choose files").setInputFiles(airlines()),
    "600 posts ready",
  ],
  "a dropped file": [
    (page) => drop(page, path.join(root, "static/demos/film-critics.csv.gz")),
    "12,808 posts ready",
  ],
  "a demo": [(page) => button(page, /Two candidates/).click(), "By target"],
};
for (const [name, [act, outcome]] of Object.entries(EARLY)) {
  test(`the first screen takes ${name} before any WebAssembly has arrived`, async (t) => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const hold = (route) => released.then(() => route.continue());
    const page = await open(t, {
      before: (blank) => blank.route("**/*app*.wasm", hold),
      waitUntil: "commit",
    });
    await page.locator("html[data-theme] .drop-zone").waitFor();
    await act(page);
    await page.locator("body[aria-busy]").waitFor();
    release();
    await shows(page, outcome);
  });
}
