// Starts the worker. Trunk does not hash its files' names, so the build id in the query keeps a
// cache from serving an older engine to a newer page.

// A helper tells the worker that started it of a failure. Uncaught, it would go on to the page.
if (self.name === "helper") {
  self.addEventListener("error", (event) => {
    event.preventDefault();
    postMessage(null);
  });
}

/** The worker calls this when it first meets a Parquet file. */
async function fetchParquetReader() {
  const reader = await import(`./parquet/sentiloom-parquet.js${location.search}`);
  await reader.default({ module_or_path: `parquet/sentiloom-parquet_bg.wasm${location.search}` });
  return reader.toJsonLines;
}
Object.assign(self, { fetchParquetReader });

importScripts(`sentiloom-worker.js${location.search}`);
wasm_bindgen({ module_or_path: `sentiloom-worker_bg.wasm${location.search}` }).catch(reportError);
