// What a visitor downloads.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const dist = new URL("../../dist/", import.meta.url);
const files = readdirSync(dist).filter((name) => /\.(html|css|js|svg|wasm)$/.test(name));

function gzipped(t, part, pattern) {
  const names = files.filter((name) => pattern.test(name));
  const sizes = names.map((name) => gzipSync(readFileSync(new URL(name, dist))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${part}: ${total} bytes gzipped`);
  return total;
}

const options = { skip: process.env.SENTILOOM_DEV_BUILD && "this is a development build" };

// journey.test.js shows that it works with no WebAssembly.
test("the first screen is under 400 KB gzipped", (t) => {
  assert(gzipped(t, "first screen", /\.(html|css|js|svg)$/) < 400_000);
});

test("the app and the engine with its English data are under 6 MB gzipped", options, (t) => {
  assert(gzipped(t, "app", /app.*\.wasm$/) + gzipped(t, "engine", /worker.*\.wasm$/) < 6_000_000);
});
