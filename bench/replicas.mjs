// npm run bench:replicas: restarts two replicas behind nginx in turn, under load, and fails if a request is lost.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { report } from "./support/measure.mjs";
import { endlessSearch, SMALL } from "./support/requests.mjs";
import { freePort, launch, post, QUADRILLE, scratch } from "./support/service.mjs";

const RESTARTS = 4;
const MOST_REQUESTS_A_CLIENT = 20_000;

const ports = { FIRST_PORT: await freePort(), SECOND_PORT: await freePort(), FRONT_PORT: await freePort() };
const startReplica = (index) => launch(process.execPath, QUADRILLE, index === 0 ? ports.FIRST_PORT : ports.SECOND_PORT);
const replicas = [await startReplica(0), await startReplica(1)];

const template = readFileSync(new URL("nginx.conf", import.meta.url), "utf8");
writeFileSync(
  join(scratch, "nginx.conf"),
  template.replace(/SCRATCH|[A-Z]+_PORT/g, (word) => ports[word] ?? scratch),
);
const front = await launch(
  "nginx",
  ["-e", join(scratch, "nginx.log"), "-c", join(scratch, "nginx.conf")],
  ports.FRONT_PORT,
);

let isRestarting = true;
const statuses = [];
const clients = [...Object.values(SMALL), ...Object.values(SMALL), endlessSearch(1500)].map(async (request) => {
  for (let sent = 0; isRestarting && sent < MOST_REQUESTS_A_CLIENT; sent++) {
    statuses.push(await post(front, request).then(({ status }) => status, String));
    await sleep(2);
  }
});

for (let restart = 0; restart < RESTARTS; restart++) {
  await sleep(1000);
  assert.equal(await replicas[restart % 2].stop(), 0);
  replicas[restart % 2] = await startReplica(restart % 2);
}
isRestarting = false;
await Promise.all(clients);
await Promise.all([front, ...replicas].map((service) => service.stop()));

const lost = statuses.filter((status) => status !== 200);
report(`Requests during ${RESTARTS} restarts`, `${statuses.length}, of which ${lost.length} lost`);
assert.deepEqual(lost, []);
