import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import { analyze, assertAccessible, button, download, open, region, tab } from "./harness.js";
import { drawn, labelAt, picture, showNetworks, stage } from "./picture.js";
import { saved } from "./steps.js";

async function opened(t, options) {
  const page = await open(t, options);
  await analyze(page, airlines());
  await showNetworks(page);
  return page;
}

const labelsOf = async (page) => (await picture(page)).labels.slice(0, (await drawn(page))[0]);

/** Does something that asks for another network, and waits until it is drawn. */
async function redraw(page, action) {
  const caption = page.locator(".network-caption");
  const before = await caption.textContent();
  await action();
  await caption.filter({ hasNotText: before }).waitFor();
  return picture(page);
}

test("both networks are drawn with every label, the same on every run", async (t) => {
  const telling = async () => {
    const page = await opened(t);
    await redraw(page, () =>
      page.getByLabel("Show", { exact: true }).selectOption("The most telling"),
    );
    return page;
  };
  const page = await telling();
  const first = await picture(page);
  const [nodes] = await drawn(page);
  assert(nodes >= 10, `${nodes} nodes`);
  assert(first.labels.indexOf("Positive") === nodes, "each node has a label before the legend's");
  assert(first.solid > 0 && first.dashed > 0);

  const network = page.getByLabel("Network", { exact: true });
  const consistent = await redraw(page, () => network.selectOption("Consistency"));
  assert(consistent.solid > 0 && consistent.dashed === 0);
  const inconsistent = await redraw(page, () => network.selectOption("Inconsistency"));
  assert(inconsistent.solid === 0 && inconsistent.dashed > 0);

  assert.equal((await picture(await telling())).svg, first.svg);
  const png = await download(page, button(page, "Download as PNG"));
  assert.equal(png.subarray(1, 4).toString(), "PNG");
  assert(png.readUInt32BE(16) > 2000, "it is wide enough to print");
});

test("the picture opens on what was learned, and follows the scope", async (t) => {
  const page = await opened(t);
  await page.locator(".network-legend").getByText("learned from").waitFor();
  const learned = await labelsOf(page);
  assert(
    learned.some((label) => /hold|tarmac|carousel/.test(label)),
    learned.join(),
  );

  await tab(page, "Summary");
  await button(region(page, "By target"), "Borealis").click();
  await showNetworks(page);
  await page.getByLabel("Find an entry").fill("terrible");
  await page.getByRole("option", { name: "negative terrible", exact: true }).click();
  const rows = airlines().buffer.toString().split("\n");
  const posts = rows.filter((row) => /,Borealis,.*terrible/.test(row)).length;
  await page.locator(".readout", { hasText: `in ${posts} posts` }).waitFor();
});

test("features are drawn with their opinions, and lead to their posts", async (t) => {
  const page = await opened(t);
  await redraw(page, () =>
    page.getByLabel("Show", { exact: true }).selectOption("Features and opinions"),
  );
  await button(page, "Show as a table").click();
  const row = page.locator(".network-outline tr", {
    has: page.getByRole("rowheader", { name: "negative agent" }),
  });
  assert.match(await row.innerText(), /a feature.*mostly negative.*rude/s);
  await button(row, /agent$/)
    .first()
    .click();
  assert.equal(await page.getByLabel("Search the posts").inputValue(), "agent");
});

test("entries are chosen and hidden for a figure, which outlasts a reload", async (t) => {
  const page = await opened(t);
  const [first] = await labelsOf(page);
  await stage(page).press("ArrowRight");
  await stage(page).press("Enter");
  await button(page, "Hide").click();
  await page.getByRole("group", { name: "Hidden" }).waitFor();
  await redraw(page, () => page.getByLabel("Edges", { exact: true }).selectOption("All"));
  assert(!(await labelsOf(page)).includes(first));

  await page.getByLabel("Show", { exact: true }).selectOption("Only what I choose");
  await page.getByText("Find an entry, and it is added").waitFor();
  for (const word of ["rude", "awful"]) {
    await page.getByLabel("Find an entry").fill(word);
    await redraw(page, () =>
      page.getByRole("option", { name: `negative ${word}`, exact: true }).click(),
    );
  }
  await saved(page, (all) => all[0]?.analyzed);
  await page.reload();
  await stage(page).waitFor();
  assert.deepEqual(await labelsOf(page), ["rude", "awful"]);
  await assertAccessible(page, "a figure");
});

test("the pointer hovers, selects, drags, pans and zooms", async (t) => {
  const page = await opened(t);
  const [word, other] = (await picture(page)).labels;
  const start = await labelAt(page, word);
  const near = (point, [x, y]) => Math.hypot(point[0] - x, point[1] - y) < 12;
  const drag = async ([x, y], dx, dy) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + dx, y + dy, { steps: 10 });
    await page.mouse.up();
  };

  await page.mouse.move(...start);
  await page.locator(".readout", { hasText: `${word}: ` }).waitFor();
  const still = await labelAt(page, other);
  const box = await stage(page).boundingBox();
  const inwards = start[0] < box.x + box.width / 2 ? 40 : -40;
  await drag(start, inwards, 0);
  assert(!near(await labelAt(page, word), start), "the node moves");
  assert(near(await labelAt(page, other), still), "and no other");

  await button(page, "Zoom out").click();
  const zoomed = await labelAt(page, other);
  assert(!near(zoomed, still));
  await drag([box.x + 3, box.y + 3], 30, 20);
  assert(near(await labelAt(page, other), [zoomed[0] + 30, zoomed[1] + 20]), "the picture pans");

  await page.mouse.click(...(await labelAt(page, other)));
  await page.locator(".evidence h2", { hasText: other }).waitFor();
  await tab(page, "Lexicon");
  await page.locator("tr.selected", { hasText: other }).waitFor();
  await page.goBack();
  await page.locator(".readout", { hasText: `${other}: ` }).waitFor();
});

test("the keyboard, the search box and the table reach entries and edges", async (t) => {
  const page = await opened(t);
  const [first] = (await picture(page)).labels;
  const [all] = await drawn(page);
  await stage(page).press("ArrowRight");
  await page.locator(".readout", { hasText: `${first}: ` }).waitFor();
  await stage(page).press("Enter");
  await page.locator(".evidence h2", { hasText: first }).waitFor();
  await redraw(page, () => stage(page).press("n"));
  await redraw(page, () => button(page, "Back to the overview").click());
  assert.equal((await drawn(page))[0], all);

  await page.getByLabel("Find an entry").fill("horribl");
  await page.locator(".matches button").first().waitFor();
  await page.getByLabel("Find an entry").press("Enter");
  await page.locator(".evidence h2", { hasText: "horrible" }).waitFor();

  await page.getByLabel("Find an entry").fill("e");
  const third = await page.locator(".matches bdi").nth(2).innerText();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) {
    await page.getByLabel("Find an entry").press(key);
  }
  await page.locator(".evidence").getByRole("heading", { name: third, exact: true }).waitFor();

  await button(page, "Show as a table").click();
  await page.locator(".network-outline td .chip").first().click();
  await page.locator(".readout", { hasText: "weight" }).waitFor();
  await page.locator(".evidence .post").first().waitFor();
});

for (const colorScheme of ["light", "dark"]) {
  test(`the networks are accessible in the ${colorScheme} theme`, async (t) => {
    const page = await opened(t, { colorScheme });
    await button(page, "Show as a table").click();
    await page.getByLabel("Find an entry").fill("e");
    await page.locator(".matches button").first().waitFor();
    await assertAccessible(page, "networks");
  });
}

test("a phone gets an upright picture and no sideways scroll", async (t) => {
  const page = await opened(t, { viewport: { width: 360, height: 740 } });
  const [nodes] = await drawn(page);
  assert.equal((await picture(page)).labels.indexOf("Positive"), nodes);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("on a phone, the evidence leaves the picture in view, and the report leaves Undo", async (t) => {
  const page = await opened(t, { viewport: { width: 360, height: 740 } });
  await page.getByLabel("Find an entry").fill("rude");
  await page.getByRole("option", { name: "negative rude", exact: true }).click();
  await button(page, "Pin positive").click();
  const report = page.getByRole("status", { name: "What changed" });
  await button(report, "Undo").waitFor();
  const [drawing, ...covers] = await Promise.all(
    [stage(page), page.locator(".evidence"), report].map((part) => part.boundingBox()),
  );
  assert(drawing.y > -2 && covers.every(({ y }) => y > drawing.y + drawing.height - 2));
  await button(report, "Undo").click();
  await report.getByText("Undone").waitFor();
});
