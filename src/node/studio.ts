// Serves the studio, and one folder to it, to this computer alone.
import { once } from "node:events";
import { readFile, realpath } from "node:fs/promises";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { type HttpBindings, serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { streamSSE } from "hono/streaming";
import { bytesOf } from "../core/files.ts";
import { digest } from "../core/hash.ts";
import { InputError } from "../core/input-error.ts";
import { MAX_FILE_BYTES } from "../core/limits.ts";
import { diskError } from "./disk.ts";
import { Folder, versionOf } from "./studio-folder.ts";

const HOST = "127.0.0.1";
const PAGES = fileURLToPath(new URL("../../dist/studio", import.meta.url));
/** Below the ports that systems hand out by themselves, and above those that browsers refuse. */
const USUAL_PORTS = { first: 20_000, count: 10_000 };

export interface Studio {
  url: string;
  close(): Promise<void>;
}

/**
 * Without a folder it shows the presets, and saves by downloading. Port 0 is any free one. Without a port, a folder has
 * the same one each time if that is free, so that a page which was left open finds its server again.
 */
export async function serveStudio({ folder: path, port }: { folder?: string; port?: number }): Promise<Studio> {
  const page = await readFile(`${PAGES}/index.html`, "utf8");
  const folder = path === undefined ? undefined : await Folder.open(path);
  const id = digest(bytesOf(path === undefined ? "" : await realpath(path)));
  const app = new Hono().use(ownPageOnly, headers);
  if (folder) app.route("/api", folderApi(folder, id));
  app.on("GET", ["/", "/index.html"], (c) =>
    c.html(folder ? page.replace("<html", `<html data-folder="${id}"`) : page),
  );
  app.get("/assets/*", serveStatic({ root: PAGES }));

  const listen = async (at: number) => {
    const server = serve({ fetch: app.fetch, hostname: HOST, port: at }) as Server;
    await once(server, "listening");
    return server;
  };
  const usual = USUAL_PORTS.first + (Number.parseInt(id.slice(0, 8), 16) % USUAL_PORTS.count);
  const listening = port === undefined ? listen(usual).catch(() => listen(0)) : listen(port);
  const server = await listening.catch(async (error) => {
    await folder?.close();
    throw diskError(`port ${port ?? 0}`, "used", error);
  });
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await folder?.close();
    },
  };
}

/** Another site can point its own name at this address, or send requests here from its page. */
const ownPageOnly: MiddlewareHandler<{ Bindings: HttpBindings }> = async (c, next) => {
  const { localPort } = c.env.incoming.socket;
  const { host = "", origin, "sec-fetch-site": site = "none" } = c.req.header();
  const ownHost = [HOST, "localhost"].some((name) => host === new URL(`http://${name}:${localPort}`).host);
  const ownOrigin = origin === undefined || origin === `http://${host}`;
  // A shared link may be followed from anywhere, and gives only the page.
  const ownSite = site === "none" || site === "same-origin" || c.req.path === "/";
  return ownHost && ownOrigin && ownSite ? next() : c.text("The studio answers only its own page.", 403);
};

const headers = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'", "blob:", "data:"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

function folderApi(folder: Folder, id: string): Hono {
  const api = new Hono();
  api.onError((error, c) => {
    if (error instanceof InputError) return c.text(error.problems[0]!.message, 400);
    return c.text(error.message, error instanceof HTTPException ? error.status : 500);
  });
  api.use((c, next) => {
    c.header("Cache-Control", "no-store");
    // A page may outlive its server, and another folder's may take the port.
    if ((c.req.query("folder") ?? id) !== id) throw new HTTPException(409, { message: "another folder is open here" });
    return next();
  });
  api.get("/alive", (c) => c.body(null, 204));
  api.get("/folder", async (c) => c.json({ name: folder.name, paths: await folder.list() }));
  api.get("/file", async (c) => {
    const bytes = await folder.read(c.req.query("path") ?? "");
    if (!bytes) return c.body(null, 204);
    const type = "application/octet-stream";
    return c.body(bytes as Uint8Array<ArrayBuffer>, 200, { ETag: versionOf(bytes), "Content-Type": type });
  });
  const onError = () => new Response(`it is over the limit of ${MAX_FILE_BYTES >> 20} MB`, { status: 413 });
  api.put("/file", bodyLimit({ maxSize: MAX_FILE_BYTES, onError }), async (c) => {
    const bytes = new Uint8Array(await c.req.arrayBuffer());
    await folder.write(c.req.query("path") ?? "", bytes, c.req.header("If-Match"));
    return c.body(null, 204, { ETag: versionOf(bytes) });
  });
  api.delete("/file", async (c) => {
    await folder.remove(c.req.query("path") ?? "", c.req.header("If-Match"));
    return c.body(null, 204);
  });
  api.get("/changes", (c) =>
    streamSSE(c, async (stream) => {
      const tell = (path: string) => void stream.writeSSE({ data: JSON.stringify(path) });
      folder.listeners.add(tell);
      await stream.write(": watching\n\n");
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      folder.listeners.delete(tell);
    }),
  );
  return api;
}
