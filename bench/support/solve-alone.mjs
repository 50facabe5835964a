// Solves the request on standard input in a process of its own, so that its peak memory is that job's.
import { text } from "node:stream/consumers";
import { solveMagicSquare } from "../../dist/index.js";
import { peakMib, timed } from "./measure.mjs";

const request = JSON.parse(await text(process.stdin));
const { result, ms } = timed(() => solveMagicSquare(request));
console.log(JSON.stringify({ status: result.status, ms, peakMib: peakMib() }));
