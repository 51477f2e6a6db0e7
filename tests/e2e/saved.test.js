// Work outlives a reload, a second tab and a browser that will not store it.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  exported,
  file,
  open,
  region,
  root,
  shows,
  site,
  tab,
} from "./harness.js";
import { showNetworks, stage } from "./picture.js";
import { corrections, pin, pinned, saved, showEntry, storedFiles } from "./steps.js";

const list = (page) => region(page, "Saved in this browser");

test("drop, explore, correct, undo and reload", async (t) => {
  const page = await open(t);
  await page.getByText("Drop files or a folder here").waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "airlines.csv"));
    return transfer;
  }, airlines().buffer.toString());
  await page.dispatchEvent(".drop-zone", "drop", { dataTransfer });
  await analyze(page);
  await showNetworks(page);
  await pin(page, "excellent", "negative");
  await pin(page, "rude", "positive");
  await button(page, "Undo the last correction").click();
  await pinned(page, "positive", false);
  await showNetworks(page);
  await shows(page.locator(".network-legend"), "Corrected");
  const before = await exported(page, "posts.jsonl");
  await saved(page, (all) => corrections(all).join("|") === "excellent");

  await page.reload();
  await stage(page).waitFor();
  await region(page, "Evidence").getByRole("heading", { name: "rude", exact: true }).waitFor();
  assert.deepEqual(await exported(page, "posts.jsonl"), before);
  await showEntry(page, "excellent");
  await pinned(page, "negative");
});

for (const colorScheme of ["light", "dark"]) {
  test(`saved work is listed, opened and deleted (${colorScheme})`, async (t) => {
    const page = await open(t, { colorScheme });
    await analyze(page, airlines());
    await saved(page, (all) => all[0]?.analyzed);
    await button(page, "New analysis").click();
    await page.reload();
    await button(list(page), /^airlines.csv 600 posts/).click();
    await region(page, "Blame").waitFor();

    await button(page, "New analysis").click();
    await list(page).waitFor();
    await assertAccessible(page, "the list");
    await button(page, "Delete airlines.csv").click();
    await assertAccessible(page, "the question");
    await button(page, "Delete").click();
    await list(page).waitFor({ state: "detached" });
    await saved(page, (all) => all.length === 0);
  });
}

test("work that is renamed is saved and listed under its new name", async (t) => {
  const page = await open(t);
  await analyze(page, airlines());
  await button(page, "Rename this work").click();
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "airlines.csv");
  await page.keyboard.type("March <complaints>");
  await page.keyboard.press("Enter");
  await saved(page, (all) => all[0]?.title === "March <complaints>");
  await page.reload();
  await page.getByRole("heading", { name: "March <complaints>" }).waitFor();
  await button(page, "New analysis").click();
  await button(list(page), /^March <complaints> 600 posts/).waitFor();
});

test("two tabs on one piece of work both keep their corrections", async (t) => {
  const first = await open(t);
  await analyze(first, airlines());
  await saved(first, (all) => all[0]?.analyzed);
  const second = await first.context().newPage();
  await second.goto(site);
  await button(list(second), /^airlines.csv/).click();

  await pin(second, "rude", "positive");
  await saved(second, (all) => corrections(all).join() === "rude");
  await pin(first, "excellent", "negative");
  await shows(first.getByRole("alert"), "saved as a copy");
  await saved(first, (all) => corrections(all).sort().join("|") === "excellent|rude");
  await first.reload();
  await pinned(first, "negative");
});

test("a browser that refuses to store the work says so, and the work goes on", async (t) => {
  const refuse = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const page = await open(t, { before: (blank) => blank.addInitScript(refuse) });
  await analyze(page, airlines());
  await shows(page.getByRole("alert"), "refused to store this work");
  await assertAccessible(page, "the refusal");
  await pin(page, "rude", "positive");
});

test("of a folder, only the posts are stored", async (t) => {
  const folder = await mkdtemp(path.join(tmpdir(), "sentiloom-"));
  t.after(() => rm(folder, { recursive: true }));
  await mkdir(path.join(folder, "media"));
  await writeFile(path.join(folder, "airlines.csv"), airlines().buffer);
  await writeFile(path.join(folder, "media/film.mp4"), Buffer.alloc(3e6));
  const page = await open(t);
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await analyze(page);
  await saved(page, (all) => all.length === 1);
  await pin(page, "rude", "positive");
  await saved(page, (all) => corrections(all).join() === "rude");
  await page.reload();
  await pinned(page, "positive");
  await shows(page, "All 600 judged posts");
  assert.deepEqual(Object.keys(await storedFiles(page)), [`${path.basename(folder)}/airlines.csv`]);
});

test("a project file takes the work to a fresh profile", async (t) => {
  const page = await open(t);
  await analyze(page, airlines());
  await pin(page, "rude", "positive");
  const [project, posts] = [
    await exported(page, "project.sentiloom"),
    await exported(page, "posts.jsonl"),
  ];

  const fresh = await open(t);
  await fresh.getByLabel("Choose files").setInputFiles(file("project.sentiloom", project));
  await region(fresh, "Blame").waitFor();
  assert.deepEqual(await exported(fresh, "posts.jsonl"), posts);
  await showEntry(fresh, "rude");
  await pinned(fresh, "positive");
});

for (const version of [1, 2, 3]) {
  test(`work saved by version ${version} opens whole`, async (t) => {
    const work = JSON.parse(
      await readFile(path.join(root, `tests/fixtures/saved-work-v${version}.json`), "utf8"),
    );
    const page = await open(t);
    await analyze(page, file("other.txt", "What a wonderful film"));
    await saved(page, (all) => all.length === 1);
    const store = ([work, text]) =>
      new Promise((resolve) => {
        indexedDB.open("sentiloom").onsuccess = ({ target: { result } }) => {
          const step = result.transaction(["work", "files"], "readwrite");
          step.objectStore("work").put(work, work.id);
          step
            .objectStore("files")
            .put([{ name: "airlines.csv", blob: new Blob([text]) }], work.id);
          step.oncomplete = () => resolve();
        };
      });
    await page.evaluate(store, [work, airlines().buffer.toString()]);
    await button(page, "New analysis").click();
    await button(list(page), /^airlines.csv/).click();
    await showEntry(page, "rude");
    await pinned(page, "positive");
    if (version > 1) {
      await tab(page, "Accuracy");
      await shows(page, "3 of 200 random posts labelled");
    }
  });
}
