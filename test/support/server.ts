import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import supertest from "supertest";
import { onTestFinished, vi } from "vitest";
import { createApp } from "../../src/index.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const COMMAND = `${ROOT}dist/cli/main.js`;

export const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 10 });

function clientFor(url) {
  const http = supertest(url);
  const metric = async (series) => {
    const line = (await http.get("/metrics")).text.split("\n").find((text) => text.startsWith(`${series} `));
    return Number(line?.split(" ").at(-1));
  };
  return { url, http, metric, untilMetric: (series, value) => until(async () => (await metric(series)) === value) };
}

/** The service, listening on a free port of this process. */
export async function listen(settings = {}) {
  const logs = [];
  const app = createApp({ workers: 1, ...settings }, pino({}, { write: (line) => logs.push(JSON.parse(line)) }));
  const url = await app.listen({ port: 0, host: "127.0.0.1" });
  return { ...clientFor(url), logs, close: () => app.close() };
}

export async function listenForOneTest(settings) {
  const service = await listen(settings);
  onTestFinished(service.close);
  return service;
}

/** `quadrille serve` in a process of its own, for one test. */
export async function serveForOneTest(environment = {}, command = COMMAND) {
  const env = { ...process.env, HOST: "127.0.0.1", PORT: "0", WORKERS: "1", LOG_LEVEL: "info", ...environment };
  const child = spawn(process.execPath, [command, "serve"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  onTestFinished(() => void child.kill("SIGKILL"));
  const [firstLine] = await once(createInterface(child.stdout), "line");
  return { ...clientFor(/http:\/\/[\d.:]+/.exec(firstLine)[0]), child, exited };
}
