// Fetches the corpus that a link names, once the reader has agreed. It runs as a worker, which has
// no posts, so that the page's own policy can go on forbidding requests to other sites.

self.onmessage = async (/** @type {MessageEvent<string>} */ { data: address }) => {
  try {
    const response = await fetch(address, { credentials: "omit", referrerPolicy: "no-referrer" });
    self.postMessage(response.ok ? await response.blob() : response.status);
  } catch {
    self.postMessage(null);
  }
};
