// The page says of a correction, and of a tried sentence, only what is so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import { analyze, button, file, idle, open, region, shows, tab } from "./harness.js";
import { corrections, pinned, saved } from "./steps.js";

const report = (page) => page.getByRole("status", { name: "What changed" });

async function opened(t) {
  const page = await open(t);
  await analyze(page, airlines(600, ["@Zephyr gave me a middle seat"]));
  return page;
}

async function add(page, phrase, polarity) {
  await page.getByLabel("Add a phrase").fill(phrase);
  await (polarity ? button(page, `Add as ${polarity}`).click() : page.keyboard.press("Enter"));
  await shows(report(page), `“${phrase}”`);
  await idle(page);
  return report(page).locator("strong").innerText();
}

test("one phrase has one correction however it is written, and a typo is pointed out", async (t) => {
  const page = await opened(t);
  await tab(page, "Lexicon");
  assert.equal(await add(page, "middle seat", "positive"), "Pinned “middle seat” as positive");
  await add(page, "Middle Seat", "negative");
  await saved(page, (all) => corrections(all).join() === "Middle Seat");
  assert.equal(
    await add(page, "midle saet"),
    "Pinned “midle saet” as negative, but no post holds it",
  );
});

test("every entry of a lexicon can be pinned and removed as it is shown", async (t) => {
  const page = await open(t);
  const posts = [
    "Stop wasting my time",
    "Service at its finest, awful",
    "Why the hold up, this is terrible",
    "They couldn't care less",
    "LOVED the crew :)",
    "A must see",
    "침대가 푹신하고 최고예요",
  ];
  const lines = posts.map((post) => `"${post}"`);
  await analyze(page, file("posts.csv", ["text", ...lines].join("\n")));
  await tab(page, "Lexicon");
  const chips = page.locator(".lexicon .chip bdi");
  await chips.first().waitFor();
  const shown = await chips.allInnerTexts();
  assert(shown.includes("wasting my time") && shown.length >= 8, shown.join());
  for (const words of shown) {
    const chip = chips.getByText(words, { exact: true });
    await chip.click();
    await region(page, "Evidence").getByRole("heading", { name: words, exact: true }).waitFor();
    await button(page, "Pin positive").click();
    await pinned(page, "positive");
    await button(page, "Remove").click();
    await shows(report(page), `Removed “${words}”`);
    await chip.waitFor({ state: "detached" });
    for (const isPinned of [true, false]) {
      await idle(page);
      await button(page, "Undo the last correction").click();
      await pinned(page, "positive", isPinned);
    }
  }
});

test("a double click withdraws one correction, and not also the next", async (t) => {
  const page = await opened(t);
  await tab(page, "Lexicon");
  await add(page, "middle seat", "negative");
  await add(page, "warm cookies", "negative");
  await button(region(page, "Your corrections"), /middle seat/).hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await shows(report(page), "Withdrew");
    await idle(page);
  }
  await add(page, "free upgrade", "positive");
  await saved(page, (all) => corrections(all).join() === "warm cookies,free upgrade");
});

test("a word of a tried sentence that no post holds shows its prior, and can be pinned", async (t) => {
  const page = await opened(t);
  const box = region(page, "Try a sentence");
  await box.getByLabel("Your sentence").fill("A splendid flight");
  await button(box, "splendid").first().click();
  await shows(region(page, "Evidence"), "It is positive in the dictionary");
  await button(page, "Pin negative").click();
  await pinned(page, "negative");
  await shows(box.locator(".badge"), "Negative");
});

test("a Korean sentence is judged after an English one", async (t) => {
  const page = await opened(t);
  const box = region(page, "Try a sentence");
  await box.getByLabel("Your sentence").fill("The lounge was excellent");
  await shows(box.locator(".badge"), "Positive");
  await box.getByLabel("Your sentence").fill("서비스가 정말 최악이에요");
  await shows(box.locator(".badge"), "Negative");
  assert.equal(await page.getByRole("alert").count(), 0);
});
