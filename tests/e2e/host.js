// Small servers on this machine, which a test can change, watch or take away.

import { once } from "node:events";
import { createServer } from "node:http";

/** `respond` gets each request's path and returns `{ status, headers, body }`. */
export async function host(test, respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request);
    const { status = 200, headers, body } = await respond(request.url);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  test.after(close);
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, requests, close, expected: new RegExp(`^request to ${origin}$`) };
}

/** A copy of the site, at `url`, whose files pass through `edit` as they are asked for. */
export async function mirror(test, site, edit = (_, bytes) => bytes) {
  const copy = await host(test, async (path) => {
    const response = await fetch(new URL(path, site));
    const headers = { "Content-Type": response.headers.get("content-type") ?? "text/plain" };
    const body = await edit(path, Buffer.from(await response.arrayBuffer()));
    return { status: response.status, headers, body };
  });
  return { ...copy, url: copy.origin + new URL(site).pathname };
}
