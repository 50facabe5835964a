import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import helmet from "@fastify/helmet";
import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import fp from "fastify-plugin";
import { type DescribedRoute, describeApi } from "../openapi/document.js";
import { PAGE_STYLE, pagePlugin } from "../openapi/page.js";

/** The pages of the manual that a caller needs. */
const REFERENCE = ["docs/api.md", "docs/text.md"];

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route's entry in the OpenAPI document. Zod type providers cannot describe bodies of several types. */
    describe?: DescribedRoute["describe"];
  }
}

/** Serves the OpenAPI document of the routes that are registered after it, and a page to try them on. */
export const docs = fp(async (app) => {
  const routes: DescribedRoute[] = [];
  app.addHook("onRoute", ({ url, method, config }) => {
    if (config?.describe && method !== "HEAD")
      routes.push({ url, method: String(method).toLowerCase(), describe: once(config.describe) });
  });
  await app.register(swagger, {
    openapi: {},
    transform: ({ url }) => ({ url, schema: { hide: true } }),
    transformObject: () => describeApi(routes),
  });
  await app.register(page, { routes });
});

async function page(app: FastifyInstance, { routes }: { routes: DescribedRoute[] }): Promise<void> {
  // Describing a route runs its examples, so other requests are let in between.
  const describeRoutes = once(async () => {
    for (const { describe } of routes) await sleep(1).then(describe);
  });
  app.addHook("preHandler", describeRoutes);
  // Upgrading requests to HTTPS would blank the page wherever it is served over plain HTTP.
  await app.register(helmet, {
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  app.addHook("onSend", async ({ url }, reply, payload) =>
    typeof payload === "string" && String(reply.getHeader("content-type")).startsWith("text/html")
      ? mendPage(payload, url)
      : payload,
  );
  // Every link is relative, so that the page also works behind a proxy that adds a prefix.
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    indexPrefix: ".",
    theme: { title: "Quadrille", css: [{ filename: "quadrille.css", content: PAGE_STYLE }] },
    // The highlighter overflows the stack on a long request or reply.
    uiConfig: { layout: "BaseLayout", plugins: [pagePlugin], syntaxHighlight: false, defaultModelsExpandDepth: 0 },
  });
  for (const path of REFERENCE) {
    app.get(`/${path}`, (_request, reply) => {
      reply.type("text/plain; charset=utf-8");
      return readFile(new URL(`../../../${path}`, import.meta.url));
    });
  }
  app.get("/", (_request, reply) => reply.redirect("docs"));
}

/** The library's page has no viewport, and overlooks the slash of `/docs/` when a query follows it. */
function mendPage(html: string, url: string): string {
  const page = html.replace("<title>", '<meta name="viewport" content="width=device-width, initial-scale=1">\n$&');
  return url.startsWith("/docs/") ? page.replaceAll('"./docs/', '"./') : page;
}

function once<Result>(work: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= work();
    return result;
  };
}
