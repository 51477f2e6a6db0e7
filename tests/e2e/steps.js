// Steps that several tests share.

import { button, idle, region, shows, tab } from "./harness.js";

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

/** The bytes of each file that the browser stores, as Latin-1 text, by name. */
export function storedFiles(page) {
  return page.evaluate(async () => {
    const files = await new Promise((resolve) => {
      indexedDB.open("sentiloom").onsuccess = ({ target: { result } }) => {
        const all = result.transaction("files").objectStore("files").getAll();
        all.onsuccess = () => resolve(all.result.flat());
        result.close();
      };
    });
    const read = async ({ name, blob }) => [
      name,
      new TextDecoder("latin1").decode(await blob.arrayBuffer()),
    ];
    return Object.fromEntries(await Promise.all(files.map(read)));
  });
}

/** Drops files from `file` on the page. */
export function dropFiles(page, ...files) {
  const encoded = files.map(({ name, buffer }) => [name, buffer.toString("base64")]);
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of all) {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], name));
    }
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, encoded);
}

/**
 * For `open`'s `before`. While `window.stalled` names a call, no worker hears of it, as if the
 * worker were busy with it for ever.
 */
export function allowStalling(blank) {
  return blank.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!(window.stalled in (message.request ?? {}))) post.call(this, message);
    };
  });
}

/** Runs `start`, which makes the page wait for `call`, then `meanwhile`, and then cancels. */
export async function cancelled(page, call, start, meanwhile) {
  await page.evaluate((name) => Object.assign(window, { stalled: name }).stalled, call);
  await start();
  await page.locator("dialog.progress").waitFor();
  await meanwhile?.();
  await page.evaluate(() => delete window.stalled);
  await page.keyboard.press("Escape");
  await idle(page);
}

/** The corrected expressions of each record. */
export function corrections(records) {
  return records.map(({ settings }) => settings.corrections.map((it) => it.expression).join());
}

/** Opens one menu of a scope's `picker`, lets `choose` work in it, and closes it. */
export async function narrow(picker, menu, choose) {
  const pill = button(picker, new RegExp(`^${menu}($|:)`));
  await pill.click();
  await choose();
  await pill.press("Escape");
}

/** Chooses the targets of the side of Compare that is called `name`. */
export function tickTargets(page, name, targets) {
  const side = page.getByRole("group", { name, exact: true });
  return narrow(side, "Target", async () => {
    for (const it of targets) await side.getByRole("checkbox", { name: it, exact: true }).check();
  });
}
