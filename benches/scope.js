// Times each tab's answer to a new scope on the page, from the change to the painted result.
// `benches/run.py` calls it, with a file that has the columns of `generate.add_columns`.

import { launch } from "../tests/e2e/browser.js";

const SCOPES = {
  target: { targets: ["Place 1"] },
  dates: { from: "2024-02", to: "2025-11" },
  rating: { rating: [2, 5] },
  verdict: { verdict: "negative" },
  column: { meeting: [{ column: { name: "region", values: ["north", "south"] } }] },
  reposts: { once: true },
  none: {},
};

const browser = await launch();
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(600_000);
await page.addInitScript(() => {
  let [waiting, answered] = [0, 0];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (data.Reply || data.Refusal) [waiting, answered] = [waiting - 1, answered + 1];
      });
    }
    postMessage(...given) {
      waiting++;
      super.postMessage(...given);
    }
  };
  /** Milliseconds from a change of the address until a frame in which nothing more is asked. */
  window.goTo = async (changes) => {
    const [start, before] = [performance.now(), answered];
    const fields = new URLSearchParams(location.hash.slice(1));
    for (const [name, value] of Object.entries(changes)) fields.set(name, JSON.stringify(value));
    location.hash = [...fields].map(([name, it]) => `${name}=${encodeURIComponent(it)}`).join("&");
    do await new Promise(requestAnimationFrame);
    while (waiting > 0 || answered === before);
    return performance.now() - start;
  };
});
await page.goto(process.env.SENTILOOM_URL);
await page.getByLabel("Choose files").setInputFiles(process.argv[2]);
await page.getByLabel("A column says").check();
await page.getByLabel("Target column").selectOption("place");
await page.getByRole("button", { name: "Analyze", exact: true }).click();
await page.getByRole("region", { name: "Verdicts" }).waitFor();

const goTo = (changes) => page.evaluate((it) => window.goTo(it), changes);
const row = (name, cells) =>
  console.log(`  ${name.padEnd(9)}${cells.map((it) => String(it).padStart(8)).join("")}`);
row("ms", Object.keys(SCOPES));
for (const tab of ["themes", "trends", "compare", "lexicon", "posts", "summary"]) {
  await goTo({ tab });
  const times = [];
  for (const scope of Object.values(SCOPES)) times.push(Math.round(await goTo({ scope })));
  row(tab, times);
}
await browser.close();
