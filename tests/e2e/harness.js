// What every browser test shares. `cargo xtask e2e` builds the site, serves it and runs them.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "./browser.js";

export const site = process.env.SENTILOOM_URL;
assert(site, "run these tests with `cargo xtask e2e`");

export const root = fileURLToPath(new URL("../..", import.meta.url));

const browser = await launch();
after(() => browser.close());

/**
 * Opens the site in a fresh profile. The test fails if anything but an `expected` message reaches
 * the console, or if a request goes to another origin. `before` gets the page while it is blank;
 * other options are those of Playwright's `newContext`.
 */
export async function open(test, { url = site, expected, before, waitUntil, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(30_000);
  const faults = [];
  const note = (text) => expected?.test(text) || faults.push(text);
  // Software WebGL reports on its own speed.
  context.on("console", (line) => /GL Driver Message/.test(line.text()) || note(line.text()));
  context.on("weberror", (error) => note(String(error.error())));
  context.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol !== "data:" && origin !== new URL(site).origin) note(`request to ${origin}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await before?.(page);
  await page.goto(url, { waitUntil });
  return page;
}

/** A real corpus beside the project, and the test options that skip a test without that folder. */
export function realData(name) {
  const shared = path.join(root, "../shared");
  const skip = !existsSync(shared) && "needs ../shared";
  return { file: path.join(shared, "data", name), options: { skip } };
}

/** An empty folder, until the test ends. */
export async function folder(test) {
  const made = await mkdtemp(path.join(tmpdir(), "sentiloom-"));
  test.after(() => rm(made, { recursive: true }));
  return made;
}

/** The path of a new file, until the test ends. */
export async function onDisk(test, name, content) {
  const saved = path.join(await folder(test), name);
  await writeFile(saved, content);
  return saved;
}

/** A file for `choose`. */
export function file(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: typeof name === "string" });
}

export function region(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** Waits until `scope`, a page or a locator, shows `text`. */
export async function shows(scope, text) {
  const found = scope.getByText(text);
  await (scope.or ? found.or(scope.filter({ hasText: text })) : found).first().waitFor();
}

/** Waits until no progress dialog is open. */
export async function idle(page) {
  await page.locator("dialog.progress").waitFor({ state: "detached" });
}

/** Gives the page files, as paths or from `file`, and waits until it has read them. */
export async function choose(page, files) {
  await page.getByLabel(/^(Choose files|Add posts or a lexicon)$/).setInputFiles(files);
  await page.locator(".setup").waitFor();
  await idle(page);
}

/** Drops a file or a folder of this machine on the page. */
export async function drop(page, dropped) {
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [dropped], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await input.send("Input.dispatchDragEvent", { type, x: 400, y: 400, data });
  }
}

/** Chooses `files`, if any, presses Analyze and waits for the summary. */
export async function analyze(page, files) {
  if (files) await choose(page, files);
  await button(page, "Analyze").click();
  await region(page, "Verdicts").waitFor();
}

export async function tab(page, name) {
  await page.getByRole("tab", { name, exact: true }).click();
  await page.getByRole("tabpanel", { name, exact: true }).waitFor();
}

/** Clicks, and returns the bytes of the file that this saves. */
export async function download(page, control) {
  const [saved] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await saved.path());
}

/** Takes one file from the Export dialog. */
export async function exported(page, name) {
  await button(page, "Export").click();
  const dialog = page.getByRole("dialog", { name: "Export" });
  const bytes = await download(
    page,
    dialog.locator("button", { has: page.getByText(name, { exact: true }) }),
  );
  await button(dialog, "Close").click();
  return bytes;
}

/** Fails on any serious or critical fault that axe-core finds on the screen as it is. */
export async function assertAccessible(page, screen) {
  if (await page.evaluate(() => window.axe === undefined)) {
    await page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  }
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  assert.deepEqual(faults, [], screen);
}
