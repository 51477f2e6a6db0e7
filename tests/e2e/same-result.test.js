// The page gives the command line's result, alone and with its pool of helpers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import { analyze, choose, exported, folder, open, root, site } from "./harness.js";
import { host } from "./host.js";

async function assertSameAsCommandLine(t, page, corpus) {
  const out = await folder(t);
  execFileSync(process.env.SENTILOOM, ["analyze", corpus, "--out", out], { stdio: "pipe" });
  await choose(page, corpus);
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

const severalCores = { skip: availableParallelism() < 2 && "there is one core" };
for (const [helpers, status] of [
  ["helpers", 200],
  ["helpers that fail to start", 503],
]) {
  test(`a large corpus gives the same result with ${helpers}`, severalCores, async (t) => {
    let engines = 0;
    const copy = await host(t, async (address) => {
      if (address.includes("worker_bg.wasm") && ++engines > 1 && status !== 200) return { status };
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
    await writeFile(corpus, airlines(17_000, ["not wonderfull", "정말 지루하다"]).buffer);
    await assertSameAsCommandLine(t, page, corpus);
    assert(engines > 1, "no helper was started");
  });
}
