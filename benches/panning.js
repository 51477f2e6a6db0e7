// The script time of a frame while a network of 20,000 nodes and 100,000 edges is panned.
// Run it with `cargo xtask e2e benches/panning.js`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines } from "../tests/e2e/corpus.js";
import { analyze, button, open } from "../tests/e2e/harness.js";
import { drawn, showNetworks, stage } from "../tests/e2e/picture.js";

const NODES = 20_000;
const EDGES = 100_000;
const FRAMES = 30;

/** Runs in the page: swaps each network that the worker sends for an invented one. */
function enlarge([nodes, edges]) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const invent = (network) => {
    const place = () => [below(11_000), below(6000)];
    network.nodes = Array.from({ length: nodes }, (_, entry) => {
      const like = network.nodes[entry % network.nodes.length];
      const posts = 4 + Math.floor(5000 / (entry + 1));
      return { ...like, entry, normal_form: `${entry}`, posts, at: place() };
    });
    // A layout puts joined nodes near each other.
    const cell = ({ at: [x, y] }) => Math.floor(y / 400) * 1e5 + x;
    const near = network.nodes.toSorted((a, b) => cell(a) - cell(b));
    network.edges = Array.from({ length: edges }, (_, index) => {
      const from = below(nodes - 40);
      const relation = index % 7 ? "consistent" : "inconsistent";
      return {
        a: near[from].entry,
        b: near[from + 1 + below(39)].entry,
        relation,
        weight: 1 + below(20),
      };
    });
    Object.assign(network, { total_entries: nodes, total_edges: edges });
  };
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (data.Reply?.reply?.nodes) invent(data.Reply.reply);
      });
    }
  };
}

/** Runs in the page: times every frame callback, with the pointer events before it. */
function timeFrames() {
  window.frameTimes = [];
  let [started, pending] = [0, 0];
  const start = () => {
    started = performance.now();
  };
  addEventListener("pointermove", start, { capture: true });
  addEventListener("pointermove", () => {
    pending += performance.now() - started;
  });
  const request = requestAnimationFrame;
  window.nextFrame = () => new Promise(request.bind(window));
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      start();
      callback(time);
      window.frameTimes.push(pending + performance.now() - started);
      pending = 0;
    });
}

test("panning", async (t) => {
  const before = async (blank) => {
    await blank.addInitScript(enlarge, [NODES, EDGES]);
    await blank.addInitScript(timeFrames);
  };
  const page = await open(t, { before });
  await analyze(page, airlines());
  await showNetworks(page);
  assert.deepEqual(await drawn(page), [NODES, EDGES]);

  for (const [view, zooms] of [
    ["whole network", 0],
    ["zoomed in", 6],
  ]) {
    for (let step = 0; step < zooms; step++) await button(page, "Zoom in").dispatchEvent("click");
    const { x, y } = await stage(page).boundingBox();
    await page.mouse.move(x + 2, y + 2);
    await page.mouse.down();
    await page.evaluate(async () => {
      await window.nextFrame();
      window.frameTimes.length = 0;
    });
    for (let frame = 1; frame <= FRAMES; frame++) {
      await page.mouse.move(x + 2 + 6 * frame, y + 2 + 3 * frame);
      await page.evaluate(() => window.nextFrame());
    }
    const times = await page.evaluate(() => window.frameTimes.toSorted((a, b) => a - b));
    await page.mouse.up();
    const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
    t.diagnostic(
      `${view}: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms, of ${times.length} frames`,
    );
  }
});
