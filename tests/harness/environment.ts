// Importing this file cuts the process off from the user's cluster, Pulumi login and proxies.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const checkout = resolve(__dirname, "../..");
export const cacheDir = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pulumi-kube-dynamic");

/** The environment as it was. Only for installers, which may need the user's proxy. */
export const installerEnv = { ...process.env };

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "kube-test-")));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 5 }));

/** A fresh folder that is removed when the process ends. */
export function scratchDir(prefix = "dir"): string {
  return mkdtempSync(join(scratchRoot, `${prefix}-`));
}

const ambient = /^(K8S_AUTH_|KUBERNETES_|KUBECTL_|KUBE_|PULUMI_|HELM_)|^(https?|all|no)_proxy$/i;
for (const name of Object.keys(process.env)) if (ambient.test(name)) delete process.env[name];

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
