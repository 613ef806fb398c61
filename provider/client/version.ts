import { KubeError } from "../manifest/errors";
import { type Client, oncePerClient } from "./client";

export interface ServerVersion {
  major: number;
  minor: number;
  gitVersion: string;
}

export const serverVersion: (client: Client) => Promise<ServerVersion> = oncePerClient(async (client) => {
  const info = await client.send<Record<string, string | undefined>>({ method: "GET", path: "/version" });
  const gitVersion = info.gitVersion ?? "";
  // Vendors add suffixes (minor "27+", "v1.27.3+k3s1"), and some builds leave major and minor empty.
  const parts = /^(\d+)\.(\d+)/.exec(`${info.major}.${info.minor}`) ?? /^v?(\d+)\.(\d+)/.exec(gitVersion);
  if (!parts) throw new KubeError(`${client.server} does not report a Kubernetes version.`);
  return { major: Number(parts[1]), minor: Number(parts[2]), gitVersion };
});
