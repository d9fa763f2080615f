// Serves web/dist on loopback until it is stopped. PORT chooses the port; by default it is the
// first free one from 8000.

import { context } from "esbuild";

const port = process.env.PORT ? Number(process.env.PORT) : undefined;
try {
  const server = await (await context({})).serve({ servedir: "dist", host: "127.0.0.1", port });
  console.log(`Open http://127.0.0.1:${server.port}/ in a browser. Ctrl-C stops the server.`);
} catch (error) {
  console.error(`error: cannot serve web/dist (${error}); set PORT to a free port`);
  process.exit(2);
}
