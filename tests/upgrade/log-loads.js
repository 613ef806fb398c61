// Preloaded into each Node process of a Pulumi run. It logs at once, since the engine kills the provider host.
const { appendFileSync, existsSync, readFileSync } = require("node:fs");
const Module = require("node:module");
const { join } = require("node:path");

const role = /@pulumi\/pulumi\/cmd\/run\b/.test(process.argv[1]) ? "program" : "host";
const { load } = Module.prototype;

Module.prototype.load = function (file) {
  const build = /^(.*)\/dist\//.exec(file)?.[1];
  const manifest = build && join(build, "package.json");
  if (manifest && existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).name === "pulumi-kube-dynamic") {
    appendFileSync(process.env.TEST_LOAD_LOG, `${JSON.stringify({ role, build })}\n`);
  }
  return load.call(this, file);
};
