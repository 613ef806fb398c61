// The real @pulumi/kubernetes and its plugin.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkout, installerEnv } from "../environment";
import { buildKubernetesPlugin, kubernetesPluginVersion } from "../programs/go-builds";
import { outputOf } from "../programs/processes";
import { cached } from "../programs/tools";

export async function peerModules(): Promise<Record<string, string>> {
  const { version } = require(join(checkout, "node_modules/@pulumi/pulumi/package.json"));
  const dir = await cached(`pulumi-kubernetes-sdk-${kubernetesPluginVersion}-on-${version}`, (cwd) => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), "{}");
    const packages = [`@pulumi/kubernetes@${kubernetesPluginVersion}`, `@pulumi/pulumi@${version}`, "typescript@5.9"];
    return outputOf("npm", ["install", "--ignore-scripts", "--no-audit", ...packages], { cwd, env: installerEnv });
  });
  // The SDK beside it too, so that the program does not load two copies.
  return Object.fromEntries(
    ["@pulumi/kubernetes", "@pulumi/pulumi"].map((name) => [name, join(dir, "node_modules", name)]),
  );
}

export async function installPeerPlugin(pulumiHome: string) {
  const plugin = await buildKubernetesPlugin();
  const dir = join(pulumiHome, "plugins", `resource-kubernetes-v${kubernetesPluginVersion}`);
  mkdirSync(dir, { recursive: true });
  symlinkSync(plugin, join(dir, basename(plugin)));
}
