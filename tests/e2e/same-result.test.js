// The page gives the command line's result, alone and with its pool of helpers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import { analyze, choose, exported, file, folder, open, root, shows, site } from "./harness.js";
import { host } from "./host.js";

async function assertSameAsCommandLine(t, page, corpus, before) {
  const out = await folder(t);
  execFileSync(process.env.SENTILOOM, ["analyze", corpus, "--out", out], { stdio: "pipe" });
  await choose(page, corpus);
  await before?.();
  await page.getByLabel("The whole post").check();
  await analyze(page);
  for (const name of ["lexicon.csv", "posts.jsonl"]) {
    const ours = (await exported(page, name)).toString().split("\n");
    const theirs = (await readFile(path.join(out, name), "utf8")).split("\n");
    assert(ours.length > 10, `${name} is too short to show anything`);
    assert.equal(ours.length, theirs.length);
    for (const [index, line] of ours.entries()) assert.equal(line, theirs[index]);
  }
}

test("the page and the command line give the same lexicon and verdicts", async (t) => {
  const corpus = path.join(root, "static/demos/film-critics.csv.gz");
  await assertSameAsCommandLine(t, await open(t), corpus);
});

/** Time for the worker to finish what it does ahead. No outcome depends on whether it has. */
const linger = (page) => page.waitForTimeout(2000);

test("what was done ahead gives way to other targets and other files", async (t) => {
  const page = await open(t);
  const corpus = path.join(await folder(t), "airlines.csv");
  await writeFile(corpus, airlines().buffer);
  await assertSameAsCommandLine(t, page, corpus, async () => {
    assert(await page.getByLabel("A column says").isChecked());
    await linger(page);
  });

  const other = await open(t);
  await choose(other, corpus);
  await linger(other);
  await choose(other, file("more.csv", "airline,text\nNimbus,What a lovely crew\n"));
  await shows(other, "601 posts ready");
  await linger(other);
  await analyze(other);
  await shows(other, "All 601 judged posts");
});

const severalCores = { skip: availableParallelism() < 2 && "there is one core", timeout: 120_000 };
for (const [helpers, status, isAhead] of [
  ["helpers", 200, false],
  ["helpers that fail to start", 503, false],
  ["helpers that start on the set-up screen", 200, true],
]) {
  test(`a large corpus gives the same result with ${helpers}`, severalCores, async (t) => {
    let engines = 0;
    const helping = {};
    helping.promise = new Promise((resolve) => Object.assign(helping, { resolve }));
    const copy = await host(t, async (address) => {
      if (address.includes("worker_bg.wasm") && ++engines > 1) {
        helping.resolve();
        if (status !== 200) return { status };
      }
      const response = await fetch(new URL(address, site));
      const type = response.headers.get("content-type") ?? "text/plain";
      const headers = { "Content-Type": type, "Cache-Control": "no-store" };
      return { status: response.status, headers, body: Buffer.from(await response.arrayBuffer()) };
    });
    const page = await open(t, {
      url: copy.origin + new URL(site).pathname,
      serviceWorkers: "block",
      expected: new RegExp(`${copy.expected.source}|Service Worker|503`),
    });
    const corpus = path.join(await folder(t), "large.csv");
    // Korean waits for Analyze, which fetches its dictionary.
    const odd = ["not wonderfull", isAhead ? "so dull" : "정말 지루하다"];
    // Spaces make it large enough to share, and yet quick to read.
    const posts = airlines(8200, odd).buffer.toString();
    await writeFile(corpus, posts.replaceAll(". ", `.${" ".repeat(4600)}`));
    await assertSameAsCommandLine(t, page, corpus, () => isAhead && helping.promise);
    assert(engines > 1, "no helper was started");
  });
}
