import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { replyPart } from "../../common/schemas.js";
import { described } from "../../common/zod.js";
import type { AppContext } from "../context.js";
import { errorResponses } from "../openapi/responses.js";
import type { RouteSchema } from "../openapi/transform.js";
import { sendProblem } from "../problem.js";

const health = replyPart("Health", "The service is well.", {
  status: described(z.literal("ok"), "Always `ok`; anything else is an error status."),
});
const healthy = { description: "It is.", content: { "application/json": { schema: health } } };
const exposition = {
  description: "The metrics.",
  content: { "text/plain": { schema: z.string(), example: 'quadrille_queue_depth{lane="search"} 0\n' } },
};

export async function probeRoutes(app: FastifyInstance, { metrics: { registry }, state }: AppContext): Promise<void> {
  const route = (operationId: string, summary: string, response: RouteSchema["response"]) => ({
    schema: { operationId, summary, tags: ["service"], response },
    serializerCompiler: () => JSON.stringify,
  });
  const live = route("checkLiveness", "Whether the process is alive", { 200: healthy });
  const ready = route("checkReadiness", "Whether it is taking requests", { 200: healthy, 503: errorResponses[503] });

  app.get("/health/live", live, () => ({ status: "ok" }));
  app.get("/health/ready", ready, (_request, reply) =>
    state.isShuttingDown ? sendProblem(reply, 503, "The service is shutting down.") : { status: "ok" },
  );
  app.get("/metrics", route("readMetrics", "Metrics for Prometheus", { 200: exposition }), (_request, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
}
