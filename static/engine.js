// Starts the worker. Trunk does not hash its files' names, so the build id in the query keeps a
// cache from serving an older engine to a newer page.

// A helper tells the worker that started it of a failure. Uncaught, it would go on to the page.
if (self.name === "helper") {
  self.addEventListener("error", (event) => {
    event.preventDefault();
    postMessage(null);
  });
}

importScripts(`sentiloom-worker.js${location.search}`);
wasm_bindgen({ module_or_path: `sentiloom-worker_bg.wasm${location.search}` }).catch(reportError);
