// Loaded by mocha before any test file, which also scrubs the environment.
import { stopSharedCluster } from "./control-plane";

export const mochaHooks = { afterAll: stopSharedCluster };
