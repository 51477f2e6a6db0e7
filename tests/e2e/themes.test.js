// The Themes tab, and the features under posts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines, bankSettings, banks } from "./corpus.js";
import {
  analyze,
  assertAccessible,
  button,
  exported,
  file,
  open,
  realData,
  region,
  shows,
  tab,
} from "./harness.js";

async function themes(t, files, options) {
  const page = await open(t, options);
  await analyze(page, files);
  await tab(page, "Themes");
  await region(page, "Themes").waitFor();
  return page;
}

function themeRow(page, name) {
  return region(page, "Themes")
    .getByRole("row")
    .filter({ has: button(page, name) });
}

/** The bar of the posts on one target that blame a theme. */
function blameOf(page, theme, target) {
  const row = region(page, theme).getByRole("row", { name: new RegExp(`^${target}`) });
  return row.getByRole("button", { name: /^blame/ });
}

/** Clicks a bar, and checks that the list of posts is as long as the bar says. */
async function followToPosts(page, bar) {
  const [posts] = (await bar.getAttribute("title")).split(" ");
  await bar.click();
  await shows(region(page, "Posts"), new RegExp(`^${posts} posts$`));
  return page.locator(".post .text").allTextContents();
}

async function saveTheme(page, fill) {
  const dialog = page.getByRole("dialog", { name: /a theme$/ });
  await fill(dialog);
  await button(dialog, "Save").click();
}

const real = realData("formats/kaggle-airline-tweets.csv");
test("what is blamed at each airline, and which differs", real.options, async (t) => {
  const page = await themes(t, real.file);
  await shows(region(page, "Themes"), "Ranked by the posts that blame");
  await blameOf(page, /cancel/, "American")
    .getByLabel("higher than the rest")
    .waitFor();
  await blameOf(page, /cancel/, "Delta")
    .getByLabel("lower than the rest")
    .waitFor();
  const texts = await followToPosts(page, blameOf(page, /\bbag/, "United"));
  assert(texts.filter((text) => /bag|luggage/i.test(text)).length > texts.length / 2);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the costliest theme comes first, and its figures open, in ${colorScheme}`, async (t) => {
    const page = await themes(t, [bankSettings(), banks()], { colorScheme });
    await shows(region(page, "Themes"), "This is association");
    const names = await region(page, "Themes").locator(".theme-name").allTextContents();
    assert.deepEqual(names, ["transfer", "login"]);
    await blameOf(page, /transfer/, "Tern")
      .getByLabel("higher than the rest")
      .waitFor();
    await assertAccessible(page, "the themes");

    const quotations = region(page, /transfer/).locator("q");
    assert.equal(new Set(await quotations.allTextContents()).size, 3);
    const quoted = await quotations.first().textContent();
    await quotations.first().click();
    await shows(region(page, "Evidence"), quoted);

    const praise = themeRow(page, "login").getByRole("button", { name: /^praise/ });
    const texts = await followToPosts(page, praise);
    assert(texts.every((text) => /great|excellent|superb/.test(text)));
    await shows(page.locator(".post .rated").first(), /Rated [45]/);
  });
}

test("the themes fit a phone", async (t) => {
  const page = await themes(t, [bankSettings(), banks()], {
    viewport: { width: 360, height: 700 },
  });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a post shows that it praises one feature and blames another", async (t) => {
  const posts = "text\nI love the alarm and the lights but the sound is awful\nA fine day\n";
  const page = await themes(t, file("clock.csv", posts));
  await shows(region(page, "Themes"), "There are no themes");
  await tab(page, "Posts");
  const features = page.getByRole("group", { name: "Features" }).locator(".chip");
  await features.first().waitFor();
  assert.deepEqual(await features.allTextContents(), ["+alarm", "+lights", "−sound"]);
  assert.match(String(await exported(page, "opinions.csv")), /,sound,awful,negative,/);
});

test("themes are added, renamed, split, merged and discarded", async (t) => {
  const page = await themes(t, airlines());
  await button(page, "Add a theme").click();
  await saveTheme(page, async (dialog) => {
    await dialog.getByLabel("Name").fill("<b>Ground</b>");
    await dialog.getByLabel("Words and phrases").fill('"tarmac"|carousel, zeppelin');
  });
  await shows(themeRow(page, "<b>Ground</b>"), "No post holds “zeppelin”");
  const texts = await followToPosts(page, blameOf(page, /Ground/, "Borealis"));
  assert(texts.every((text) => /^@Borealis .*(tarmac|carousel)/.test(text)));
  await page.goBack();

  await button(page, "<b>Ground</b>").click();
  await assertAccessible(page, "the theme editor");
  await saveTheme(page, async (dialog) => {
    await dialog.getByLabel("Name").fill("Tarmac");
    await dialog.getByLabel("Words and phrases").fill("tarmac, carousel");
    await button(dialog, "carousel").click();
  });
  await button(page, "carousel").click();
  await saveTheme(page, (dialog) => dialog.getByLabel("Merge with").selectOption("Tarmac"));
  await themeRow(page, "Tarmac").waitFor({ state: "detached" });
  const { settings } = JSON.parse(await exported(page, "settings.json"));
  assert.deepEqual(settings.findings.themes.at(-1), {
    name: "carousel",
    words: ["carousel", "tarmac"],
  });

  await button(page, "Discard edits").click();
  await button(page, "Discard").click();
  await button(page, "Discard edits").waitFor({ state: "detached" });
});
