export { type ControlPlane, type ControlPlaneOptions, sharedCluster, startControlPlane } from "./control-plane";
export { checkout, scratchDir } from "./environment";
export { eventually } from "./eventually";
export { listen } from "./loopback";
export { outputOf, run, type RunResult, runScript } from "./processes";
export { type Interceptor, type Proxy, startProxy } from "./proxy";
export { linkModules, type Project, type ProjectOptions, pulumiCli, pulumiEnv, pulumiProject } from "./pulumi";
export { pathWith, toolPath } from "./tools";
