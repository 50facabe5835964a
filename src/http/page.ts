import { readFile } from "node:fs/promises";
import type { FastifyInstance } from "fastify";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/** Nothing inline and nothing from another origin. The pictures that the routes draw are shown as blobs. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob:; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

/** Serves the page at `/`, from the one file of each type that the build leaves. */
export async function pageRoutes(app: FastifyInstance): Promise<void> {
  for (const [extension, type] of Object.entries(TYPES)) {
    app.get(extension === "html" ? "/" : `/page.${extension}`, (_request, reply) => {
      reply.header("content-security-policy", POLICY).type(`${type}; charset=utf-8`);
      // This path holds from `src`, `dist` and the server's bundle.
      return readFile(new URL(`../../dist/page/page.${extension}`, import.meta.url));
    });
  }
}
