// Importing this file cuts the process off from the user's cluster, Pulumi login and proxies.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const checkout = resolve(__dirname, "../..");
export const cacheDir = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pulumi-kube-dynamic");

// Installers may need the user's proxy, also in child processes, which inherit the scrubbed environment.
const proxyVariable = /^(https?|all|no)_proxy$/i;
process.env.TEST_INSTALLER_PROXIES ??= JSON.stringify(
  Object.fromEntries(Object.entries(process.env).filter(([name]) => proxyVariable.test(name))),
);
export const installerEnv: NodeJS.ProcessEnv = { ...process.env, ...JSON.parse(process.env.TEST_INSTALLER_PROXIES) };

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "kube-test-")));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 5 }));
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));

/** A fresh folder that is removed when the process ends. */
export function scratchDir(prefix = "dir"): string {
  return mkdtempSync(join(scratchRoot, `${prefix}-`));
}

const ambient = /^(K8S_AUTH_|KUBERNETES_|KUBECTL_|KUBE_|PULUMI_|HELM_)/;
for (const name of Object.keys(process.env))
  if (ambient.test(name) || proxyVariable.test(name)) delete process.env[name];

Object.assign(process.env, {
  // Unsetting it would select ~/.kube/config.
  KUBECONFIG: join(scratchRoot, "empty-kubeconfig"),
  KUBECACHEDIR: join(scratchRoot, "kube-cache"),
  KUBERC: "off",
  PULUMI_HOME: join(scratchRoot, "pulumi-home"),
  HELM_CACHE_HOME: join(scratchRoot, "helm-cache"),
  HELM_CONFIG_HOME: join(scratchRoot, "helm-config"),
  HELM_DATA_HOME: join(scratchRoot, "helm-data"),
});
writeFileSync(process.env.KUBECONFIG!, "apiVersion: v1\nkind: Config\nclusters: []\ncontexts: []\nusers: []\n", {
  mode: 0o600,
});
