import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, expect, test } from "vitest";
import { emptyGrid, endlessCount, range } from "../support/samples.js";
import { listen, listenForOneTest, ROOT } from "../support/server.js";

const { http, close } = await listen();
afterAll(close);

const document = (await http.get("/docs/json")).body;
const ajv = new Ajv2020({ strict: false }).addSchema(document, "api");
const resolve = (node) =>
  node.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, key) => parent[key], document)
    : node;
const faultsAgainst = ({ $ref, ...inline }, value) =>
  ajv.validate($ref ? { $ref: `api${$ref}` } : inline, value) ? [] : ajv.errors;

function expectDocumented(path, method, response, status) {
  expect(response.status).toBe(status);
  const { schema } = resolve(document.paths[path][method].responses[status]).content[response.type];
  expect(
    faultsAgainst(schema, response.type.endsWith("json") ? response.body : String(response.text ?? response.body)),
  ).toEqual([]);
}

const POSTS = Object.entries(document.paths).flatMap(([path, { post }]) => (post ? [[path, post]] : []));

test("the committed document is the one that is served; `npm run openapi` rewrites it", async () => {
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot(`${ROOT}openapi/openapi.json`);
});

test("has the package's version", () => {
  expect(document.info.version).toBe(JSON.parse(readFileSync(`${ROOT}package.json`, "utf8")).version);
});

test("describes every member of every component", () => {
  const members = Object.entries(document.components.schemas).flatMap(([name, { properties = {} }]) =>
    Object.entries(properties).map(([member, { description }]) => ({ name, member, description })),
  );
  expect(members.length).toBeGreaterThan(80);
  expect(members.filter(({ description }) => !description)).toEqual([]);
});

test("says which members are required", () => {
  const { RenderRequest, SolveRequest, AnalyzeRequest } = document.components.schemas;
  expect([RenderRequest.required, SolveRequest.required, AnalyzeRequest.required]).toEqual([
    ["boards"],
    ["grid"],
    ["mineCount", "rows"],
  ]);
});

test.each(POSTS)("every example of %s works, in every format", async (path, { requestBody, responses }) => {
  for (const [type, { schema, example }] of Object.entries(requestBody.content)) {
    expect(faultsAgainst(schema, example)).toEqual([]);
    for (const accept of Object.keys(responses[200].content)) {
      const response = await http.post(path).type(type).accept(accept).send(example);
      expect(response.type).toBe(accept);
      expectDocumented(path, "post", response, 200);
    }
  }
});

test.each(POSTS)("the refusals of %s are as documented", async (path, { requestBody }) => {
  const { example } = requestBody.content["application/json"];
  expectDocumented(path, "post", await http.post(path).send({ ...example, unknown: 1 }), 400);
  expectDocumented(path, "post", await http.post(`${path}?unknown=1`).send(example), 400);
  expectDocumented(path, "post", await http.post(path).type("json").send("{?"), 400);
  expectDocumented(path, "post", await http.post(path).accept("text/html").send(example), 406);
  expectDocumented(path, "post", await http.post(path).type("json").send(" ".repeat(5e6)), 413);
  expectDocumented(path, "post", await http.post(path).type("xml").send("<a/>"), 415);
});

test("the refusals of a busy service are as documented", async () => {
  const busy = await listenForOneTest({ queueLength: 0, rateLimit: 2 });
  const responses = await Promise.all(
    range(3).map(() => busy.http.post("/magic-square/count").send(endlessCount(1000))),
  );
  const byStatus = responses.toSorted((a, b) => a.status - b.status);
  for (const [index, status] of [200, 429, 503].entries())
    expectDocumented("/magic-square/count", "post", byStatus[index], status);
});

test.each([
  ["/minesweeper/render", { boards: [{ mines: ["*"], touched: ["x"] }] }, "*\n"],
  ["/minesweeper/check", { input: "1\n.\nx\n", output: "0\n" }, "Accepted\n"],
  ["/minesweeper/check", { input: "1\n.\nx\n", output: "" }, "Wrong Answer\n"],
  ["/minesweeper/analyze", { rows: ["2."], mineCount: 1 }, "No solution\n"],
  [
    "/minesweeper/analyze",
    { rows: range(31).map((row) => `${(row % 2 ? ".4" : "..").repeat(15)}.`), mineCount: 370, timeoutMs: 1 },
    "Timed out\n",
  ],
  ["/minesweeper/generate", { height: 1000, width: 1000, mineCount: 1, timeoutMs: 1 }, "Timed out\n"],
  ["/magic-square/solve", { grid: [[2]] }, "No solution\n"],
  ["/magic-square/solve", { grid: emptyGrid(70), timeoutMs: 1 }, "Timed out\n"],
  ["/magic-square/count", { grid: [[null]], numbers: "any" }, "Infinite\n"],
  ["/magic-square/generate", { order: 6, kind: "pandiagonal" }, "No solution\n"],
])("the reply of %s to case %# is as documented", async (path, request, text) => {
  const response = await http.post(path).send(request);
  expectDocumented(path, "post", response, 200);
  expect(response.body.text).toBe(text);
});

test.each(["/health/live", "/health/ready", "/metrics"])("%s is as documented", async (path) => {
  expectDocumented(path, "get", await http.get(path), 200);
});
