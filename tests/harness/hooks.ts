// Loaded by mocha before any test file, which also scrubs the environment.
import { stopSharedCluster } from "./cluster/control-plane";

// In a parallel run root hooks fire after every file. A worker keeps its cluster, which then ends with the worker.
export const mochaHooks = process.env.MOCHA_WORKER_ID ? {} : { afterAll: stopSharedCluster };
