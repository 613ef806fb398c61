// `npm run test:latest [-- FILES]`: the end-to-end tests on the newest Pulumi CLI, the newest SDK and Node 24.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { checkout, installerEnv, scratchDir } from "../harness/environment";
import { buildNewestPulumi, newestPulumiVersion } from "../harness/programs/go-builds";
import { outputOf, runScript } from "../harness/programs/processes";
import { toolPath } from "../harness/programs/tools";

runScript(async () => {
  const [pulumi, node] = await Promise.all([process.env.TEST_PULUMI ?? buildNewestPulumi(), toolPath("node", "24")]);

  // The package is installed, not linked: through a link it would load the checkout's own SDK.
  const cwd = scratchDir("latest");
  writeFileSync(join(cwd, "package.json"), "{}");
  const packages = [checkout, "@pulumi/pulumi@latest", "typescript@5.9", "@types/node@24"];
  const PATH = [dirname(node), process.env.PATH].join(delimiter);
  await outputOf("npm", ["install", "--install-links", "--ignore-scripts", "--no-audit", ...packages], {
    cwd,
    env: { ...installerEnv, PATH },
  });

  const modules = join(cwd, "node_modules");
  const sdkVersion = require(join(modules, "@pulumi/pulumi/package.json")).version;
  console.log(`Pulumi CLI ${process.env.TEST_PULUMI ?? newestPulumiVersion}, @pulumi/pulumi ${sdkVersion}, Node 24`);

  const files = process.argv.length > 2 ? process.argv.slice(2) : ["--parallel", "--jobs=2", "tests/e2e"];
  const env = { ...process.env, TEST_PULUMI: pulumi, TEST_NODE: node, TEST_NODE_MODULES: modules };
  return spawnSync("npx", ["mocha", ...files], { cwd: checkout, env, stdio: "inherit" }).status ?? 1;
});
