import fc from "fast-check";

fc.configureGlobal({
  seed: Number(process.env.FAST_CHECK_SEED ?? 2612),
  numRuns: Number(process.env.FAST_CHECK_RUNS ?? 200),
});
