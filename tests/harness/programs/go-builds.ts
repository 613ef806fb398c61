// Programs that conda-forge lacks, built from their Go modules into the cache. The first build of each is slow.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installerEnv } from "../environment";
import { outputOf } from "./processes";
import { cached, toolPath } from "./tools";

export const newestPulumiVersion = "3.277.0";
/** The release of @pulumi/kubernetes that goes with the provider's commit below. */
export const kubernetesPluginVersion = "4.25.0";

interface GoProgram {
  name: string;
  version: string;
  /** Lines of go.mod. These modules have `replace` lines, which rule out `go install`. */
  goMod: string[];
  /** The package to build, or the source of a main package of our own. */
  main: { package: string } | { source: string };
  ldflags?: string;
}

async function build({ name, version, goMod, main, ldflags = "" }: GoProgram): Promise<string> {
  const dir = await cached(`${name}-${version}`, async (cwd) => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, "go.mod"), `module build\n\ngo 1.26\n\n${goMod.join("\n")}\n`);
    if ("source" in main) writeFileSync(join(cwd, "main.go"), main.source);
    const target = "package" in main ? main.package : ".";
    await outputOf(await toolPath("go"), ["build", "-mod=mod", `-ldflags=-s -w ${ldflags}`, "-o", name, target], {
      cwd,
      env: { ...installerEnv, CGO_ENABLED: "0" },
    });
  });
  return join(dir, name);
}

const pulumiModules = ["pkg", "sdk"].map(
  (part) => `require github.com/pulumi/pulumi/${part}/v3 v${newestPulumiVersion}`,
);
const versionStamp = `-X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=v${newestPulumiVersion}`;

export function buildNewestPulumi(): Promise<string> {
  return build({
    name: "pulumi",
    version: newestPulumiVersion,
    goMod: pulumiModules,
    main: { package: "github.com/pulumi/pulumi/pkg/v3/cmd/pulumi" },
    ldflags: versionStamp,
  });
}

export function buildKubernetesPlugin(): Promise<string> {
  // Its own main package embeds files that are not published. They serve only schema requests and imports.
  const source = `package main

import "github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider"

func main() { provider.Serve("kubernetes", "${kubernetesPluginVersion}", []byte("{}"), nil) }
`;
  return build({
    name: "pulumi-resource-kubernetes",
    version: kubernetesPluginVersion,
    goMod: [
      "require github.com/pulumi/pulumi-kubernetes/provider/v4 v4.0.0-20260115033456-f47bc2d6f199",
      "replace github.com/pulumi/pulumi-kubernetes/sdk/v4 => github.com/pulumi/pulumi-kubernetes/sdk/v4 v4.22.2",
    ],
    main: { source },
  });
}
