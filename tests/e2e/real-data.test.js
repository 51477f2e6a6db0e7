// Real corpora, where they are present beside the project.

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, button, choose, open, realData, region, shows } from "./harness.js";

const airlines = realData("formats/kaggle-airline-tweets.csv");
test("the airline tweets' summary lists “on hold” as blame", airlines.options, async (t) => {
  const page = await open(t);
  await analyze(page, airlines.file);
  await shows(page, /^All 14,6\d\d judged posts/);
  await button(region(page, "Blame"), /^(negative )?on hold$/).waitFor();
});

const films = realData("unlabelled/film-tweets.csv");
test("the film tweets take their targets from the movie column", films.options, async (t) => {
  const page = await open(t);
  await choose(page, films.file);
  assert.equal(await page.getByLabel("Target column").inputValue(), "movie");
  await analyze(page);
  await shows(region(page, "By target"), "1–8 of 29");
});
