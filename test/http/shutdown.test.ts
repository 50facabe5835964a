import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { DUERER, endlessCount } from "../support/samples.js";
import { listen, serveForOneTest, until } from "../support/server.js";

test("on SIGTERM readiness fails, every request is answered, and the process exits with 0", async () => {
  const { url, http, child, exited, untilMetric } = await serveForOneTest({
    SHUTDOWN_DELAY_MS: "2000",
    SHUTDOWN_GRACE_MS: "1500",
  });
  // fetch keeps its connections alive, which must not hold the exit up.
  const search = () =>
    fetch(`${url}/magic-square/count`, { method: "POST", body: JSON.stringify(endlessCount(60_000)) });
  const searches = [search(), search()];
  await untilMetric('quadrille_queue_depth{lane="search"}', 1);

  child.kill("SIGTERM");
  await until(async () => (await http.get("/health/ready")).status === 503);
  expect((await http.post("/magic-square/solve").send({ grid: DUERER })).body.status).toBe("solved");
  for (const response of await Promise.all(searches)) {
    expect([response.status, response.headers.get("connection"), (await response.json()).status]).toEqual([
      200,
      "close",
      "timeout",
    ]);
  }
  expect(await exited).toEqual([0, null]);
});

test("a reply that is still being downloaded is not cut off", async () => {
  const { url, http, close } = await listen();
  // Ten million bytes are more than the system's buffers hold.
  const body = JSON.stringify({ height: 1000, width: 1, mineCount: 0, count: 1000, seed: 1 });
  const sent = request(`${url}/minesweeper/generate`, { method: "POST", agent: new Agent({ keepAlive: true }) });
  const [response] = await once(sent.end(body), "response");
  const closed = close();
  await until(() =>
    http.get("/health/live").then(
      () => false,
      () => true,
    ),
  );
  expect(JSON.parse(await text(response)).boards).toHaveLength(1000);
  await closed;
});
