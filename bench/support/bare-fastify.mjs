// The yardstick: Fastify parses the same JSON, logs one line and sends a constant.
import Fastify, { LogController } from "fastify";

const app = Fastify({ logger: true, logController: new LogController({ disableRequestLogging: true }) });
app.addHook("onResponse", (request, reply, done) => {
  request.log.info(
    { method: request.method, path: request.url, status: reply.statusCode, ms: reply.elapsedTime, ip: request.ip },
    "request",
  );
  done();
});
app.get("/health/ready", async () => ({ status: "ok" }));
for (const path of ["/minesweeper/render", "/magic-square/solve"]) app.post(path, async () => ({ status: "ok" }));
await app.listen({ host: "127.0.0.1", port: Number(process.env.PORT) });
