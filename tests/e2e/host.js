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
