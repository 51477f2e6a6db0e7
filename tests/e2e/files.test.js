// Files in and out.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { airlines } from "./corpus.js";
import {
  analyze,
  button,
  choose,
  download,
  drop,
  exported,
  file,
  folder,
  onDisk,
  open,
  region,
  shows,
  tab,
} from "./harness.js";

test("a dropped folder is read whole, with a receipt for each file", async (t) => {
  const dropped = path.join(await folder(t), "study");
  await mkdir(path.join(dropped, "parts"), { recursive: true });
  await writeFile(
    path.join(dropped, "a.csv.gz"),
    gzipSync("id;text\n1;a great film\n2;\n3;a dull film\n"),
  );
  await writeFile(path.join(dropped, "broken.csv"), "");
  // More than the hundred files that a browser lists at a time.
  for (let part = 0; part < 120; part++) {
    await writeFile(
      path.join(dropped, `parts/${part}.jsonl`),
      `{"text":"fine work, part ${part}"}\n`,
    );
  }

  const page = await open(t);
  await shows(page, "Drop files or a folder here");
  await drop(page, dropped);
  await shows(page, "122 posts ready");
  const receipt = region(page, "Files").getByRole("listitem").filter({ hasText: "study/a.csv.gz" });
  await shows(receipt, "2 posts read of 3 rows");
  await shows(receipt, "1 row skipped: no text (line 3)");
  await shows(region(page, "Files"), "study/broken.csv");
});

test("a file past the limits of a tab points to the command line", async (t) => {
  const page = await open(t);
  await shows(page, "Choose files");
  // Blobs share their parts, so this takes 64 MB.
  await page.evaluate(() => {
    const part = new Blob([new Uint8Array(2 ** 26).fill(97)]);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(1100).fill(part), "huge.csv"));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await shows(page.getByRole("alert"), "sentiloom analyze");
});

test("more text than a tab can analyze is refused before the work starts", async (t) => {
  const page = await open(t);
  await shows(page, "Choose files");
  await page.evaluate(() => {
    const review = "The film was long and dull, but its music was fine. ".repeat(200);
    const lines = Array.from({ length: 27_500 }, (_, line) => `${review}${line}\n`);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(lines, "reviews.txt"));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await shows(page.getByRole("alert"), /about \d+% of these posts.*sentiloom analyze/);
  assert(await button(page, "Analyze").isDisabled());
});

test("dropped lexicons are listed with their disagreements, and decide verdicts", async (t) => {
  const page = await open(t);
  await choose(page, airlines(600, ["@Zephyr that was so frumious"]));
  await choose(page, [
    file("mine.csv", "word,polarity\nfrumious,negative\nsick,negative\nnice,positive\n"),
    file("slang.csv", "word,polarity\nsick,positive\nlame,negative\ndope,positive\n"),
  ]);
  await shows(page, "601 posts ready");
  await region(page, "Your lexicons").getByText("They disagree on 1 word").click();
  await shows(region(page, "Your lexicons"), /^sick$/);
  await page.getByLabel(/Fix their entries as seeds/).check();
  await analyze(page);
  await tab(page, "Posts");
  await page.getByLabel("Search the posts").fill("frumious");
  await shows(page.locator(".post").first(), "frumious");
  await button(page.locator(".post"), /frumious/).click();
  await shows(region(page, "Evidence"), /A negative .* It is a seed/);
});

test("every export downloads", async (t) => {
  const page = await open(t);
  await analyze(page, airlines());
  await button(page, "Export").click();
  await page.locator(".export").first().waitFor();
  const choices = await page.locator(".export").all();
  assert(choices.length >= 15);
  for (const choice of choices) {
    // Chromium drops downloads past ten in a second.
    await page.waitForTimeout(150);
    const name = await choice.locator("code").innerText();
    const bytes = await download(page, choice).catch((error) => assert.fail(`${name}: ${error}`));
    assert(bytes.length > 20, `${name} is empty`);
    if (name.endsWith(".xlsx")) assert.equal(bytes.subarray(0, 2).toString(), "PK");
    if (name.endsWith(".json")) JSON.parse(bytes.toString());
  }
});

test("a project file brings back the result with its corrections", async (t) => {
  const page = await open(t);
  await analyze(page, airlines());
  await tab(page, "Lexicon");
  await page.getByLabel("Add a phrase").fill("warm cookies");
  await button(page, "Add as negative").click();
  await shows(page, "Pinned “warm cookies” as negative");
  const project = file("study.sentiloom", await exported(page, "project.sentiloom"));

  const other = await open(t);
  await other.getByLabel("Choose files").setInputFiles(project);
  await region(other, "Blame").waitFor();
  for (const name of ["posts.jsonl", "lexicon.csv", "settings.json"]) {
    assert.deepEqual(await exported(other, name), await exported(page, name), name);
  }
});

test("a file that changes on disk costs the work in hand nothing", async (t) => {
  const page = await open(t);
  const posts = await onDisk(t, "airlines.csv", airlines().buffer);
  await analyze(page, posts);
  await writeFile(posts, "text\n");
  await button(page, "Files and settings").click();
  await choose(page, file("mine.csv", "word,polarity\nfrumious,negative\n"));
  await region(page, "Your lexicons").waitFor();
  await shows(page, "600 posts ready");
});
