// This package, pulumi-kubernetes and a do-nothing provider: all TypeScript programs, on one CLI.
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pulumiProject } from "../../harness";
import { installPeerPlugin, peerModules } from "../../harness/pulumi/peer";
import { type Contender, type Phase, writeObjects } from "./contender";

const apply = ["--yes", "--skip-preview"];
const commands: Record<Phase, string[]> = {
  "first preview": ["preview"],
  create: ["up", ...apply],
  "no-op preview": ["preview", "--expect-no-changes"],
  update: ["up", ...apply],
  destroy: ["destroy", ...apply],
};

const readObjects = 'const objects: any[] = JSON.parse(require("fs").readFileSync("objects.json", "utf8"));';

function pulumiContender(
  name: string,
  program: string,
  { peer = false, noOp = commands["no-op preview"] } = {},
): Contender {
  return {
    name,
    async enter({ kubeconfig, typeCheck, checkpoints }) {
      const project = await pulumiProject({
        kubeconfig,
        name: "bench",
        language: "ts",
        files: { "index.ts": program },
        modules: peer ? await peerModules() : {},
        env: {
          PULUMI_NODEJS_TRANSPILE_ONLY: String(!typeCheck),
          PULUMI_SKIP_CHECKPOINTS: String(!checkpoints),
          ...(peer && peerSettings),
        },
      });
      if (peer) await installPeerPlugin(project.env.PULUMI_HOME!);
      return {
        declare: (objects) => writeObjects(project.dir, peer ? objects.map(deletedInBackground) : objects),
        async perform(phase, onSpawn) {
          const args = phase === "no-op preview" ? noOp : commands[phase];
          // The CLI's own limit on parallel steps differs between versions.
          const { code, output } = await project.run([...args, "--parallel=1024"], { onSpawn });
          if (code !== 0) throw new Error(output);
        },
        stateBytes: () =>
          statSync(join(fileURLToPath(project.env.PULUMI_BACKEND_URL!), ".pulumi/stacks/bench/test.json")).size,
      };
    },
  };
}

const importKube = 'import * as kube from "pulumi-kube-dynamic";';

export const ourResources = pulumiContender(
  "Resource",
  `${importKube} ${readObjects}
  for (const manifest of objects) new kube.Resource(manifest.metadata.name, { manifest });`,
);

export const ourManifests = (waits: boolean) =>
  pulumiContender(
    waits ? "Manifests" : "Manifests, no waits",
    `${importKube} new kube.Manifests("all", { files: ["objects.yaml"]${waits ? "" : ", wait: false"} });`,
  );

// Its code is given as text, as ours is. `pulumi.dynamic.Resource` would raise the floor by serialising a closure.
const idleProvider = `import * as pulumi from "@pulumi/pulumi"; ${readObjects}
  const __provider = 'exports.handler=()=>({create:async()=>({id:"idle",outs:{}}),update:async()=>({outs:{}})})';
  class Idle extends pulumi.CustomResource {
    constructor(name: string, inputs: object) {
      super("pulumi-nodejs:dynamic:Resource", name, { ...inputs, __provider });
    }
  }`;

export const idleResources: Contender = {
  ...pulumiContender(
    "do-nothing provider",
    `${idleProvider} for (const manifest of objects) new Idle(manifest.metadata.name, { manifest });`,
  ),
  idle: true,
};

export const idleSet: Contender = {
  ...pulumiContender("do-nothing provider", `${idleProvider} new Idle("all", objects[0].metadata.labels);`),
  idle: true,
};

const importPeer = 'import * as k8s from "@pulumi/kubernetes";';

export const peerResources = pulumiContender(
  "pulumi-kubernetes",
  `${importPeer} ${readObjects}
  for (const manifest of objects) new k8s.core.v1.ConfigMap(manifest.metadata.name, manifest);`,
  // It sees drift only with --refresh.
  { peer: true, noOp: ["preview", "--refresh"] },
);

export function peerYaml(type: "ConfigGroup" | "ConfigFile", waits: boolean): Contender {
  const source = type === "ConfigGroup" ? 'files: ["objects.yaml"]' : 'file: "objects.yaml"';
  return pulumiContender(
    `pulumi-kubernetes ${type}${waits ? "" : ", skipAwait"}`,
    `${importPeer} new k8s.yaml.v2.${type}("all", { ${source}, skipAwait: ${!waits} });`,
    { peer: true },
  );
}

// The peer's fastest fair settings: no client-side rate limit, updates in place, and deletion as we do it.
const peerSettings = {
  PULUMI_K8S_CLIENT_QPS: "10000",
  PULUMI_K8S_CLIENT_BURST: "10000",
  PULUMI_K8S_ENABLE_CONFIGMAP_MUTABLE: "true",
  PULUMI_K8S_ENABLE_SECRET_MUTABLE: "true",
};

function deletedInBackground(object: any) {
  const annotations = { ...object.metadata.annotations, "pulumi.com/deletionPropagationPolicy": "background" };
  return { ...object, metadata: { ...object.metadata, annotations } };
}
