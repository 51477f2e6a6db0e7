// Starts the page. Trunk writes the hashed names of its files on this script's element.

/** @type {HTMLScriptElement | null} */
const script = document.querySelector("script[data-module]");
const { module = "", wasm = "" } = script?.dataset ?? {};

try {
  /** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
  const app = await import(module);
  await app.default({ module_or_path: wasm });
} catch (error) {
  document.body.textContent =
    "Sentiloom could not start. Reload the page, in a browser that allows WebAssembly.";
  throw error;
}

export {};
