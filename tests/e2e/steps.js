// Steps that several tests share.

import { button, region, shows, tab } from "./harness.js";

/** Opens the evidence of the first entry that holds `word`. */
export async function showEntry(page, word) {
  await tab(page, "Lexicon");
  await page.getByLabel("Search the lexicon").fill(word);
  // Until the search is answered, the rows are those of the one before, and about to move.
  await shows(page.locator(".lexicon tbody tr").first(), word);
  await page.locator(".lexicon .chip", { hasText: new RegExp(`^.${word}$`) }).click();
  await region(page, "Evidence").getByRole("heading", { name: word, exact: true }).waitFor();
}

export function pinned(page, polarity, pressed = true) {
  return page.getByRole("button", { name: `Pin ${polarity}`, pressed }).waitFor();
}

export async function pin(page, word, polarity) {
  await showEntry(page, word);
  await button(page, `Pin ${polarity}`).click();
  await pinned(page, polarity);
}

/** The records of saved work, once `isSettled` holds for them. */
export async function saved(page, isSettled) {
  const read = () =>
    new Promise((resolve) => {
      const request = indexedDB.open("sentiloom");
      request.onupgradeneeded = () => request.transaction.abort();
      request.onerror = () => resolve([]);
      request.onsuccess = () => {
        const all = request.result.transaction("work").objectStore("work").getAll();
        all.onsuccess = () => resolve(all.result);
        request.result.close();
      };
    });
  for (let tries = 0; ; tries++) {
    const records = await page.evaluate(read);
    if (isSettled(records)) return records;
    if (tries === 300) throw new Error(`the saved work stayed ${JSON.stringify(records)}`);
    await page.waitForTimeout(100);
  }
}

/** The corrected expressions of each record. */
export function corrections(records) {
  return records.map(({ settings }) => settings.corrections.map((it) => it.expression).join());
}
