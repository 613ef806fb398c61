export { type ControlPlane, type ControlPlaneOptions, sharedCluster, startControlPlane } from "./cluster/control-plane";
export { checkout, scratchDir } from "./environment";
export { eventually } from "./eventually";
export { listen } from "./loopback";
export { outputOf, run, type RunResult, runScript } from "./programs/processes";
export { type Interceptor, type Proxy, startProxy } from "./cluster/proxy";
export { linkModules, type Project, type ProjectOptions, pulumiCli, pulumiEnv, pulumiProject } from "./pulumi/project";
export { pathWith, toolPath } from "./programs/tools";
