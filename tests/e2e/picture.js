// Reads the networks' canvas through its SVG export, which holds the same marks.

import { button, download, tab } from "./harness.js";

export const stage = (page) => page.getByRole("application", { name: "Picture of the networks" });

export async function showNetworks(page) {
  await tab(page, "Networks");
  await stage(page).waitFor();
}

/** The numbers of nodes and edges that the caption gives. */
export async function drawn(page) {
  const caption = await page.locator(".network-caption").textContent();
  return [...caption.matchAll(/: ([\d,]+) of/g)].map(([, count]) => +count.replaceAll(",", ""));
}

export async function picture(page) {
  const svg = (await download(page, button(page, "Download as SVG"))).toString();
  const texts = [...svg.matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]*>([^<]*)</g)];
  const edges = svg.split("\n").filter((line) => /d="M[^"a]*L/.test(line));
  const dashed = edges.filter((line) => !line.includes('dasharray="none"')).length;
  return { svg, texts, labels: texts.map((text) => text[3]), dashed, solid: edges.length - dashed };
}

/** A point of the window that is inside a label. */
export async function labelAt(page, label) {
  const [, x, y] = (await picture(page)).texts.find((text) => text[3] === label);
  const box = await stage(page).boundingBox();
  return [box.x + +x + 4, box.y + +y - 4];
}
