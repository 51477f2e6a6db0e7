// Themes, the keyboard, screen readers, small screens and the content security policy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  choose,
  file,
  idle,
  open,
  region,
  shows,
  tab,
} from "./harness.js";

/** Calls `check` with the name of each screen, while it shows. */
async function tour(page, check) {
  await shows(page, "Choose files");
  await check("start");
  const lexicon = file("mine.csv", "word,polarity\nfrumious,negative\nnice,positive\n");
  await choose(page, [airlines(), lexicon, file("nothing.csv", "")]);
  for (const summary of await page.locator("summary").all()) await summary.click();
  await check("files and settings");
  await analyze(page);
  for (const name of await page.getByRole("tab").allInnerTexts()) {
    await tab(page, name);
    await page.getByRole("tabpanel").locator(".card").first().waitFor();
    await check(name);
  }
  await tab(page, "Posts");
  await page.locator(".why").first().click();
  await shows(page, "From the file");
  await check("a post's evidence");
  await region(page, "Evidence").locator(".mark").first().click();
  await button(page, "Pin negative").click();
  await shows(page, "You pinned it");
  await idle(page);
  await check("an entry's evidence, and what changed");
  await button(page, "Dismiss").click();
  await button(page, "Export").click();
  await check("export");
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds no serious fault in the ${colorScheme} theme`, async (t) => {
    const page = await open(t, { colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    await tour(page, (screen) => assertAccessible(page, screen));
  });
}

test("no screen is wider than a phone", async (t) => {
  const page = await open(t, { viewport: { width: 360, height: 740 } });
  await tour(page, async (screen) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, screen);
  });
});

test("a chosen theme outlasts a reload", async (t) => {
  const page = await open(t, { colorScheme: "light" });
  await button(page, "Use the dark theme").click();
  await page.reload();
  await page.locator("html[data-theme=dark]").waitFor();
});

test("the keyboard alone reaches the results and their evidence", async (t) => {
  const page = await open(t);
  const isFocused = (control) => control.evaluate((it) => it === document.activeElement);
  const reach = async (control) => {
    for (let presses = 0; !(await isFocused(control)); presses++) {
      assert(presses < 60, `Tab does not reach ${control}`);
      await page.keyboard.press("Tab");
    }
  };
  await reach(page.getByLabel("Or paste posts"));
  await page.keyboard.type("What a wonderful film\nThe ending was awful");
  await reach(button(page, "Use this text"));
  await page.keyboard.press("Enter");
  await page.locator("h1:focus").waitFor();
  await reach(button(page, "Analyze"));
  await page.keyboard.press("Enter");
  await page.locator(".results h1:focus").waitFor();

  await reach(page.getByRole("tab", { name: "Summary" }));
  for (const name of ["Themes", "Compare", "Lexicon"]) {
    await page.keyboard.press("ArrowRight");
    await page.getByRole("tabpanel", { name }).waitFor();
  }
  const entry = button(page.getByRole("table"), "negative awful");
  await reach(entry);
  await page.keyboard.press("Enter");
  await page.locator(".evidence:focus").waitFor();
  await page.keyboard.press("Escape");
  await region(page, "Evidence").waitFor({ state: "detached" });
  assert(await isFocused(entry));
});

test("the content security policy stops an inline script", async (t) => {
  const page = await open(t, { expected: /Content Security Policy/ });
  const ran = await page.evaluate(() => {
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    document.head.append(script);
    return window.ran;
  });
  assert.equal(ran, undefined);
});
