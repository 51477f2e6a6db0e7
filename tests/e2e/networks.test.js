import assert from "node:assert/strict";
import { test } from "node:test";
import { airlines } from "./corpus.js";
import { analyze, assertAccessible, button, download, open, tab } from "./harness.js";
import { drawn, labelAt, picture, showNetworks, stage } from "./picture.js";

async function opened(t, options) {
  const page = await open(t, options);
  await analyze(page, airlines());
  await showNetworks(page);
  return page;
}

/** Does something that asks for another network, and waits until it is drawn. */
async function redraw(page, action) {
  const caption = page.locator(".network-caption");
  const before = await caption.textContent();
  await action();
  await caption.filter({ hasNotText: before }).waitFor();
  return picture(page);
}

test("both networks are drawn with every label, the same on every run", async (t) => {
  const page = await opened(t);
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

  assert.equal((await picture(await opened(t))).svg, first.svg);
  const png = await download(page, button(page, "Download as PNG"));
  assert.equal(png.subarray(1, 4).toString(), "PNG");
  assert(png.readUInt32BE(16) > 2000, "it is wide enough to print");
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
