// One file per process, since loading many small modules is most of a short run's time.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const oidc = "@kubernetes/client-node/dist/oidc_auth.js";
// Every run needs these, and they are ES modules, which are slow to load from CommonJS. Other libraries stay outside.
const bundled = /^(@kubernetes\/client-node\/|(p-limit|valibot)$)/;

const shared = {
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  supported: { "dynamic-import": false },
  metafile: true,
  logLevel: "warning",
};

const libraries = {
  name: "libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) => {
      if (path === oidc) return { path: "./oidc.js", external: true };
      if (kind === "entry-point" || bundled.test(path) || /node_modules.(p-limit|@kubernetes)/.test(importer)) return;
      return { path, external: true };
    });
  },
};

const results = await Promise.all([
  build({
    ...shared,
    entryPoints: { index: "sdk/index.ts", provider: "provider/index.ts", cli: "sdk/cli/main.ts" },
    plugins: [libraries],
  }),
  // Large and seldom needed, so it gets a file of its own.
  build({ ...shared, entryPoints: { oidc } }),
]);

const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled but has no licence file.`);
  return `${name} ${version}\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
});
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", notices.join(`\n${"-".repeat(80)}\n\n`));
