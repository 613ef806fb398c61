import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Api } from "./api";
import { eventually } from "../eventually";

export const systemUsers = { controllers: "system:kube-controller-manager", harness: "system:harness" };

const marker = "/audit-marker-";
const policy = {
  apiVersion: "audit.k8s.io/v1",
  kind: "Policy",
  omitStages: ["RequestReceived"],
  rules: [
    { level: "Metadata", nonResourceURLs: [`${marker}*`] },
    { level: "None", users: ["system:apiserver", ...Object.values(systemUsers)] },
    { level: "Metadata", verbs: ["create", "update", "patch", "delete", "deletecollection"] },
  ],
};

/** The server's own record of every write, dry-runs included, that is not a controller's or the harness's. */
export function auditLog(dir: string) {
  const [policyFile, logFile] = [join(dir, "audit-policy.json"), join(dir, "audit.log")];
  writeFileSync(policyFile, JSON.stringify(policy));
  return {
    flags: [`--audit-policy-file=${policyFile}`, `--audit-log-path=${logFile}`],
    async read(api: Api): Promise<any[]> {
      // An event is logged just after its response, so wait until a later request shows.
      const path = marker + randomUUID();
      await api.answers(path);
      await eventually("the audit log", () => readFileSync(logFile).includes(path));
      const lines = readFileSync(logFile, "utf8").split("\n").slice(0, -1);
      return lines.filter((line) => !line.includes(marker)).map((line) => JSON.parse(line));
    },
  };
}
