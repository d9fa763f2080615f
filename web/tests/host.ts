// A static host on loopback, which has the app under a path of its own.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const PATH = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Host {
  /** Each file that was sent, with its size when compressed. */
  sent = [];
  /** Changes a file on its way, as a new version would. */
  change = (_name, bytes) => bytes;
  isDown = false;
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.address = `http://127.0.0.1:${this.#server.address().port}${PATH}`;
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  async #answer(request, response) {
    if (this.isDown) return request.destroy();
    const name = request.url.slice(PATH.length) || "index.html";
    const file =
      request.url.startsWith(PATH) && (await readFile(new URL(`../dist/${name}`, import.meta.url)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    const bytes = this.change(name, file);
    const etag = `"${createHash("sha256").update(bytes).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, { etag }).end();
    const packed = gzipSync(bytes);
    this.sent.push({ name, bytes: packed.length });
    response.writeHead(200, {
      etag,
      "content-encoding": "gzip",
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(packed);
  }
}
