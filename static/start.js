// Starts the app. The first screen works before it arrives: what the user does there is held back
// until it has.

applyTheme();
const handOver = holdEvents();

/** @type {HTMLScriptElement | null} */
const script = document.querySelector("script[data-module]");
// Trunk writes the hashed names of its files on this script's element.
const { module = "", wasm = "" } = script?.dataset ?? {};

window.addEventListener("sentiloom-ready", () => queueMicrotask(handOver), { once: true });
try {
  /** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
  const app = await import(module);
  await app.default({ module_or_path: wasm });
} catch (error) {
  document.body.textContent =
    "Sentiloom could not start. Reload the page, in a browser that allows WebAssembly.";
  throw error;
}

/** The theme that www/app/src/theme.rs stored, or else the system's. */
function applyTheme() {
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    theme = localStorage.getItem("sentiloom-theme") ?? theme;
  } catch {
    // The browser allows no storage.
  }
  document.documentElement.dataset.theme = theme;
}

/** @returns {() => void} Stops holding, and raises the last event again. */
function holdEvents() {
  const holding = new AbortController();
  let raise = () => {};
  /** @param {Event} event */
  const hold = (event) => {
    const { type, target } = event;
    const wanted = { change: "input", click: "[data-demo]" }[type] ?? "*";
    if (!(target instanceof Element && target.closest(wanted))) return;
    event.preventDefault();
    if (type === "dragover") return;
    const copy = event instanceof DragEvent ? copyDrop(event) : new Event(type, { bubbles: true });
    raise = () => target.dispatchEvent(copy);
    document.body.ariaBusy = "true";
  };
  for (const type of ["change", "submit", "click", "dragover", "drop"]) {
    window.addEventListener(type, hold, { signal: holding.signal });
  }
  // Firefox shows the screen before this script has run.
  for (const input of document.querySelectorAll("input")) {
    if (input.files?.length) input.dispatchEvent(new Event("change", { bubbles: true }));
  }
  return () => {
    holding.abort();
    document.body.ariaBusy = null;
    raise();
  };
}

/**
 * A drop's own data is gone once the event is over.
 * @param {DragEvent} drop
 */
function copyDrop(drop) {
  const entries = [...(drop.dataTransfer?.items ?? [])].flatMap(
    (it) => it.webkitGetAsEntry() ?? [],
  );
  const dataTransfer = new DataTransfer();
  for (const file of drop.dataTransfer?.files ?? []) dataTransfer.items.add(file);
  return Object.assign(new DragEvent("drop", { dataTransfer, bubbles: true }), { entries });
}

export {};
