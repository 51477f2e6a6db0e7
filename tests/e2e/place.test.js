// The user's place: Back, Forward, reload, other work, links of any version, and the focus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { airlines, bankSettings, banks } from "./corpus.js";
import { analyze, button, choose, open, region, shows, site, tab } from "./harness.js";
import { narrow, saved, showEntry } from "./steps.js";

const scrolledTo = (page, top) => page.waitForFunction((it) => Math.abs(scrollY - it) < 2, top);

test("Back and reload return to the page of a list, its scroll, a sentence and a scope", async (t) => {
  const page = await open(t);
  await analyze(page, airlines());
  await page.getByLabel("Your sentence").fill("A lovely & 100% #1 crew");
  await tab(page, "Posts");
  await narrow(region(page, "Scope"), "Target", () => page.getByLabel("Zephyr").check());
  await shows(page, "1–40 of 300");
  await button(page, "Next page").first().click();
  await shows(page, "41–80 of 300");
  await page.evaluate(() => scrollTo(0, 900));
  await tab(page, "Lexicon");
  await scrolledTo(page, 0);
  await saved(page, ([work]) => work?.analyzed);

  for (const step of ["goBack", "reload"]) {
    await page[step]();
    await shows(page, "41–80 of 300");
    await scrolledTo(page, 900);
  }
  await tab(page, "Summary");
  assert.equal(await page.getByLabel("Your sentence").inputValue(), "A lovely & 100% #1 crew");
});

test("a place belongs to its work, and Back from set-up stays on the site", async (t) => {
  const page = await open(t);
  await choose(page, airlines());
  await saved(page, (all) => all.length === 1);
  await page.goBack();
  await shows(page, "Drop files or a folder here");
  assert.equal(page.url(), site);
  await page.goForward();
  await shows(page, "600 posts ready");
  await analyze(page);
  await button(region(page, "By target"), "Zephyr").click();
  await shows(page, "300 of 600 posts");
  await saved(page, ([work]) => work.analyzed);
  const first = page.url();

  await button(page, "New analysis").click();
  await analyze(page, [bankSettings(), banks()]);
  await shows(page, "All 1,440 judged posts");
  await saved(page, (all) => all.length === 2);
  await page.goto(first);
  await shows(page, "300 of 600 posts");

  const stranger = await open(t, { url: first });
  await shows(stranger.getByRole("alert"), "saved in another browser");
});

test("a theme that is deleted leaves the scope, and the list is not empty", async (t) => {
  const page = await open(t);
  await analyze(page, [bankSettings(), banks()]);
  const bar = region(page, "Scope");
  await button(bar, "Theme").click();
  await button(bar, "login").click();
  await shows(bar, /^\d+ of 1,440 posts/);
  await tab(page, "Themes");
  await button(page.getByRole("tabpanel"), /^(Edit )?login$/).click();
  await button(page, "Delete the theme").click();
  await tab(page, "Posts");
  await shows(region(page, "Posts"), /^1,440 posts$/);
  await shows(bar, "All 1,440 judged posts");
});

/** A link to a demo as version 1 wrote it, with how its view differed from the opening one. */
function firstLink(view) {
  const settings = { targets: { named: [{ name: "Obama" }, { name: "Romney" }] } };
  const json = JSON.stringify({ recipe: [{ demo: "conventions-2012" }, settings, view] });
  return `${site}#link=1.${deflateSync(json).toString("base64url")}Z`;
}

test("links of version 1 open on the tab that now holds their view", async (t) => {
  const slice = { grouping: "target", group: "Romney", of: { Verdict: "negative" } };
  for (const [view, name, text] of [
    [{ tab: "findings" }, "Compare", "Group by group"],
    [{ tab: "findings", findings: "counted" }, "Posts", "are counted"],
    [{ tab: "findings", findings: "corrected" }, "Accuracy", "Label"],
    [{ tab: "shifts" }, "Lexicon", "Only those that reverse"],
    [
      { tab: "posts", posts: { slice, target: "Romney", order: "MostNegative" } },
      "Posts",
      "Romney, negative",
    ],
  ]) {
    const page = await open(t, { url: firstLink(view) });
    await shows(page.getByRole("tabpanel", { name }), text);
    await page.close();
  }
});

test("a demo link opens on the sides that its sender chose", async (t) => {
  const page = await open(t);
  await button(page, /^Two candidates/).click();
  await tab(page, "Compare");
  const against = page.getByRole("group", { name: "Against" });
  await button(against, "Verdict").click();
  await button(against, "Neutral").click();
  await button(page, "Share").click();
  const reader = await open(t, {
    url: await page.getByLabel("Link", { exact: true }).inputValue(),
  });
  await button(reader.getByRole("group", { name: "Against" }), "Verdict: Neutral").waitFor();
});

test("the focus falls neither to the body nor under the sheet of a phone", async (t) => {
  const page = await open(t, { viewport: { width: 360, height: 740 } });
  await analyze(page, airlines());
  const press = async (control) => {
    await control.focus();
    await page.keyboard.press("Enter");
    await control.waitFor({ state: "detached" });
    assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "BODY");
  };
  await press(button(region(page, "By target"), "Zephyr"));
  await press(button(page, "Clear Target"));
  await press(region(page, "In short").locator(".to-posts").first());
  await press(page.getByTitle("Remove this filter"));

  await showEntry(page, "horrible");
  await page.getByLabel("Search the lexicon").fill("");
  await page.locator(".lexicon .chip").nth(12).waitFor();
  await page.locator(".lexicon .chip").first().focus();
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press("Tab");
    const [focused, sheet] = await Promise.all(
      [page.locator(":focus"), region(page, "Evidence")].map((it) => it.boundingBox()),
    );
    assert(focused.y >= 0 && focused.y + focused.height <= sheet.y, `press ${presses}`);
  }
});
