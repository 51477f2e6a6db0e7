// What a visitor downloads. Only a release build is held to the limits.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const dist = new URL("../../dist/", import.meta.url);
const files = readdirSync(dist).filter((name) => /\.(html|css|js|svg|wasm)$/.test(name));
const isEngine = (name) => /^(engine|sentiloom-worker)/.test(name);
const options = { skip: process.env.SENTILOOM_DEV_BUILD && "this is a development build" };

function assertUnder(t, names, limit) {
  const sizes = names.map((name) => gzipSync(readFileSync(new URL(name, dist))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes gzipped`);
  assert(total < limit, `${total} bytes`);
}

test("the first screen is under 400 KB gzipped", options, (t) => {
  assertUnder(
    t,
    files.filter((name) => !isEngine(name)),
    400_000,
  );
});

test("the engine with its English data is under 6 MB gzipped", options, (t) => {
  assertUnder(t, files.filter(isEngine), 6_000_000);
});
