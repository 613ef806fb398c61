// One file per process, since loading many small modules is most of a short run's time.
import { build } from "esbuild";

await build({
  entryPoints: { index: "sdk/index.ts", provider: "provider/lifecycle/index.ts", cli: "sdk/cli/main.ts" },
  outdir: "dist",
  bundle: true,
  packages: "external",
  platform: "node",
  target: "node20.19",
  format: "cjs",
  logLevel: "warning",
});
