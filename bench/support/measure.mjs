import { readFileSync } from "node:fs";
import { cpus } from "node:os";

export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

export function quantile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.min(numbers.length - 1, Math.floor(share * numbers.length))];
}

export const median = (numbers) => quantile(numbers, 0.5);
export const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const geometricMean = (numbers) => Math.exp(total(numbers.map(Math.log)) / numbers.length);

/** The median time of `runs` runs, after as many to warm up. `verify` sees every result, outside the timing. */
export function warmMedian(runs, work, verify) {
  const times = Array.from({ length: 2 * runs }, () => {
    const { result, ms } = timed(work);
    verify(result);
    return ms;
  });
  return median(times.slice(runs));
}

export function duration(ms) {
  if (ms < 1) return `${(1000 * ms).toFixed(0)} µs`;
  return ms < 1000 ? `${ms.toFixed(ms < 100 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

export function report(label, figure) {
  console.log(`${label.padEnd(66)} ${figure}`);
}

export function describeMachine() {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
}

/** The most memory that a process has held. It needs Linux; `maxRSS` would count the parent's too. */
export function peakMib(pid = "self") {
  return Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024);
}
