import { connect } from "node:net";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { DUERER, emptyGrid, endlessCount, range } from "../support/samples.js";
import { listenForOneTest, until } from "../support/server.js";

const BUSY = 'quadrille_busy_workers{lane="search"}';
const QUEUED = 'quadrille_queue_depth{lane="search"}';
const LARGE_BOARDS = `300\n${`${".".repeat(300)}\n`.repeat(600)}`;

/** Starts a search that lasts until the function that it gives hangs up. */
function occupy({ url }) {
  const caller = new AbortController();
  fetch(`${url}/magic-square/count`, {
    method: "POST",
    body: JSON.stringify(endlessCount(60_000)),
    signal: caller.signal,
  }).catch(() => {});
  return () => caller.abort();
}

/** Sends the start of a request, and no more. */
function startUpload({ url }, head) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  socket.write(`POST /minesweeper/render HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\n${head}`);
  return socket;
}

test("a full queue refuses searches at once, while small and large requests go on", async () => {
  const service = await listenForOneTest({ queueLength: 1 });
  const hangUps = [occupy(service), occupy(service)];
  await service.untilMetric(QUEUED, 1);

  const refused = await service.http.post("/magic-square/count").send(endlessCount(60_000));
  expect([refused.status, refused.headers["retry-after"], refused.body.detail]).toEqual([
    503,
    "1",
    expect.stringMatching(/queue is full/),
  ]);
  expect((await service.http.post("/magic-square/solve").send({ grid: DUERER })).body.status).toBe("solved");
  expect(
    (await service.http.post("/minesweeper/render").type("text/plain").send(LARGE_BOARDS)).body.boards[0].width,
  ).toBe(300);
  const picture = await service.http
    .post("/minesweeper/render")
    .accept("image/svg+xml")
    .send({ boards: [{ mines: range(50).map(() => ".".repeat(50)) }] });
  expect(picture.status).toBe(200);
  expect(await service.metric(BUSY)).toBe(1);
  for (const hangUp of hangUps) hangUp();
});

test("a request whose time runs out in the queue gets 503", async () => {
  const service = await listenForOneTest();
  const hangUp = occupy(service);
  await service.untilMetric(BUSY, 1);
  const response = await service.http.post("/magic-square/count").send(endlessCount(400));
  expect([response.status, response.body.detail]).toEqual([503, expect.stringMatching(/while it waited/)]);
  hangUp();
});

test("callers that hang up free their place in the queue and their worker", async () => {
  const service = await listenForOneTest();
  const running = occupy(service);
  await service.untilMetric(BUSY, 1);
  const waiting = occupy(service);
  await service.untilMetric(QUEUED, 1);
  waiting();
  await service.untilMetric(QUEUED, 0);
  running();
  await service.untilMetric(BUSY, 0);
  expect((await service.http.post("/magic-square/count").send({ grid: emptyGrid(4) })).body.count).toBe(7040);
  expect(service.logs.filter(({ status }) => status === 499)).toHaveLength(2);
  expect(service.logs.filter(({ level }) => level > 30)).toEqual([]);
});

test("a caller that hangs up frees what its pipelined requests held", async () => {
  const { url, logs, untilMetric } = await listenForOneTest({ workers: 2 });
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  const body = JSON.stringify(endlessCount(60_000)).padEnd(100_000);
  const request = `POST /magic-square/count HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  socket.write(request.repeat(3));
  await untilMetric(QUEUED, 1);
  socket.destroy();
  await untilMetric(BUSY, 0);
  await untilMetric("quadrille_queue_bytes", 0);
  expect(logs.filter(({ path }) => path === "/magic-square/count").map(({ status }) => status)).toEqual([
    499, 499, 499,
  ]);
});

test("a worker that runs out of memory costs one request, and is replaced", async () => {
  const { http } = await listenForOneTest({ workerMemoryMib: 24 });
  const rows = range(41).map((row) => (row % 2 === 1 ? `${".4".repeat(20)}.` : ".".repeat(41)));
  const failed = await http.post("/minesweeper/analyze").send({ rows, mineCount: 640, timeoutMs: 60_000 });
  expect([failed.status, failed.type, failed.body.detail]).toEqual([
    503,
    "application/problem+json",
    expect.stringMatching(/memory/),
  ]);
  expect((await http.post("/magic-square/count").send({ grid: emptyGrid(4) })).body.count).toBe(7040);
});

test("large bodies are bounded in bytes, and their room is given back", async () => {
  const service = await listenForOneTest({ queueMib: 4 });
  const render = () => service.http.post("/minesweeper/render").type("text/plain").send(LARGE_BOARDS);
  const upload = startUpload(service, `Content-Length: ${4 * 2 ** 20}\r\n\r\n1\n`);
  await service.untilMetric("quadrille_queue_bytes", 4 * 2 ** 20);
  expect((await render()).status).toBe(503);
  expect((await service.http.post("/magic-square/solve").send({ grid: DUERER })).status).toBe(200);
  upload.destroy();
  await service.untilMetric("quadrille_queue_bytes", 0);
  expect((await render()).status).toBe(200);
  await service.untilMetric("quadrille_queue_bytes", 0);
});

test("a body of no declared length is held to the limit too", async () => {
  const { url } = await listenForOneTest();
  const body = new Blob(range(5).map(() => " ".repeat(2 ** 20))).stream();
  expect((await fetch(`${url}/minesweeper/render`, { method: "POST", body, duplex: "half" })).status).toBe(413);
});

test.each(["", "Content-Length: 100\r\n\r\n1\n"])("an upload that stalls after %j gets 408", async (head) => {
  const reply = await text(startUpload(await listenForOneTest({ uploadTimeoutMs: 200 }), head));
  expect(reply).toMatch(/^HTTP\/1.1 408 .*application\/problem\+json.*"status":408/s);
});

test("an upload is logged as 408 if it stalls, 499 if it breaks off and 400 if it is garbled", async () => {
  const service = await listenForOneTest({ uploadTimeoutMs: 500 });
  const statuses = () => service.logs.filter(({ msg }) => msg === "request").map(({ status }) => status);
  await text(startUpload(service, "Content-Length: 100\r\n\r\n1\n"));
  await until(() => statuses().length === 1);
  startUpload(service, "Content-Length: 100\r\n\r\n1\n").end();
  await until(() => statuses().length === 2);
  await text(startUpload(service, "Transfer-Encoding: chunked\r\n\r\nno size\r\n"));
  await until(() => statuses().length === 3);
  expect(statuses()).toEqual([408, 499, 400]);
});

test("a body of no declared length is read whole, in however many pieces", async () => {
  const { url } = await listenForOneTest();
  const body = Readable.from(range(5_000).map(() => Buffer.from("2\n*.\n..\n.x\nxx\n")));
  const headers = { accept: "text/plain" };
  const response = await fetch(`${url}/minesweeper/render`, { method: "POST", body, headers, duplex: "half" });
  expect(await response.text()).toBe(Array(5_000).fill(".1\n11\n").join("\n"));
});

test("requests that arrive together each get their own answer", async () => {
  const { http } = await listenForOneTest();
  const sums = range(40).map((index) => index + 1);
  const ask = (sum) => http.post("/magic-square/solve").send({ grid: [[null]], numbers: "any", sum });
  const responses = await Promise.all(sums.map(ask));
  expect(responses.map(({ body }) => body.text)).toEqual(sums.map((sum) => `${sum}\n`));
});

test("floods get a short refusal", async () => {
  const { http } = await listenForOneTest();
  const floods = [
    ["/magic-square/solve", "[".repeat(4e6)],
    ["/magic-square/solve", `{${range(300_000).map((key) => `"${key}":1`)}}`],
    ["/magic-square/solve", `{${range(40_000).map((key) => `"${key}":1`)}}`],
    ["/magic-square/solve", `{"grid":[${"1,".repeat(2e6)}1]}`],
    ["/magic-square/solve", JSON.stringify({ grid: emptyGrid(500).map((row) => row.fill(true)) })],
    ["/magic-square/solve", JSON.stringify({ grid: [["z".repeat(4e6)]], ["k".repeat(1e5)]: 1 })],
    ["/minesweeper/render", `{"boards":[{"mines":[${"1,".repeat(2e6)}1]}]}`],
    ["/minesweeper/render", JSON.stringify({ boards: range(10_000).map(() => ({ mines: ["."], extra: 1 })) })],
  ];
  for (const [path, body] of floods) {
    const response = await http.post(path).type("application/json").send(body);
    expect(response.status).toBe(400);
    expect(response.text.length).toBeLessThan(2000);
  }
});
