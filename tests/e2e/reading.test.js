// The columns, sheets and formats that files are read with.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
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
  root,
  shows,
} from "./harness.js";
import { saved } from "./steps.js";

const fixture = (name) => path.join(root, "tests/fixtures", name);
const preview = (page) => page.locator(".preview");
const tick = (page, name) => page.getByRole("checkbox", { name, exact: true });
const list = (page, name) => page.getByRole("combobox", { name, exact: true });

const REVIEWS = `pros,cons,stars,mark,written,scraped_at
A soft bed,The bar was loud,5,9,2024-01-31,2025-06-01
A fine view,None,4,7,2024-03-02,2025-06-01
`;

test("the columns that were found are shown, and others can be ticked", async (t) => {
  const page = await open(t);
  await choose(page, file("inns.csv", REVIEWS));
  await shows(region(page, "Files"), 'text from "pros" and "cons" · time from "written"');
  await shows(region(page, "Files"), 'rating from "stars"');
  assert.equal(await list(page, "Rating column").inputValue(), "stars (automatic)");
  await assertAccessible(page, "the columns");

  await list(page, "Rating column").selectOption("mark");
  await shows(region(page, "Files"), 'rating from "mark"');
  await page.getByLabel("Read each as a post of its own").click();
  await shows(page, "3 posts ready");
  await tick(page, "pros").click();
  await shows(page, "1 post ready");
  assert.deepEqual(await preview(page).locator("li").allTextContents(), ["The bar was loud"]);
  await button(page, "Find the text automatically").click();
  await shows(page, "3 posts ready");

  await analyze(page);
  await saved(page, (records) => records.length === 1);
  await page.reload();
  await region(page, "Verdicts").waitFor();
  const { reading } = JSON.parse(await exported(page, "settings.json")).settings;
  assert.equal(reading.files["inns.csv"].rating_column, "mark");
  assert.equal(reading.files["inns.csv"].separate_texts, true);
});

test("each workbook has its own sheet, and each sheet its own columns", async (t) => {
  const page = await open(t);
  const workbook = readFileSync(fixture("posts/workbook.xlsx"));
  await choose(page, [
    file("a.xlsx", workbook),
    file("b.xls", readFileSync(fixture("posts/workbook.xls"))),
  ]);
  await list(page, "Time column").selectOption("tweet_created");
  await idle(page);
  await list(page, "Sheet").selectOption("April");
  await shows(preview(page), "a must see");
  await list(page, "File").selectOption("b.xls");
  await shows(preview(page), "lovely start");
  await shows(page, "4 posts ready");
  assert.equal(await page.getByRole("alert").count(), 0);

  await button(page, "Remove a.xlsx").click();
  await shows(page, "2 posts ready");
  assert.equal(await page.getByText("were not used").count(), 0);
  await analyze(page);
});

test("one file's choices can be given to the files like it", async (t) => {
  const page = await open(t);
  await choose(page, [file("may.csv", REVIEWS), file("june.csv", REVIEWS.replace("soft", "hard"))]);
  await tick(page, "pros").click();
  await shows(page, "3 posts ready");
  await button(page, "Read 1 other file with these columns alike").click();
  await shows(page, "2 posts ready");
});

test("the reader of Parquet is fetched only for a Parquet file", async (t) => {
  const page = await open(t);
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const hasFetched = () => fetched.some((url) => url.includes("/parquet/"));
  await choose(page, fixture("posts/workbook.ods"));
  await shows(page, "2 posts ready");
  assert(!hasFetched());

  await choose(
    page,
    ["table.parquet", "table-zstd.parquet"].map((name) => fixture(`posts/${name}`)),
  );
  await shows(page, "6 posts ready");
  await shows(region(page, "Files"), "Parquet · 2 posts read of 2 rows");
  assert(hasFetched());

  await choose(
    page,
    file("cut.parquet", readFileSync(fixture("posts/table.parquet")).subarray(0, 400)),
  );
  await shows(page, "The Parquet file is damaged or cut short");
});
