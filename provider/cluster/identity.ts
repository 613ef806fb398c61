import type { DetailedPeerCertificate } from "node:tls";
import { KubeError } from "../errors";
import { digestOf } from "../object/json";
import { ApiError, isNotFound, type ReplyHeaders } from "./client/api-errors";
import { oncePerClient, type Client } from "./client/client";

/** What one user can see of which cluster this is. Compare two with `sameCluster`, never by `id`. */
export type ClusterIdentity = {
  /** For messages. */
  id: string;
  server: string;
  /** The UID of the kube-system namespace, if the user may read it. */
  uid?: string;
  /** A digest of the UID of the priority level that served the request: an object inside the cluster. */
  level?: string;
  /** A digest of the name of a user who may not read kube-system. */
  user?: string;
  /** A digest of the public key at the root of the server's certificate chain. */
  ca?: string;
  /** A digest of the server's public key, if the certificate is an API server's own and not a gateway's. */
  key?: string;
};

export const identify: (client: Client) => Promise<ClusterIdentity> = oncePerClient(async (client) => {
  const { uid, user, headers } = await askForKubeSystem(client);
  const certificate = client.certificate();
  const isApiServer = certificate?.subjectaltname?.split(", ").includes("DNS:kubernetes.default.svc");
  const evidence = {
    uid,
    level: digest(headers["x-kubernetes-pf-prioritylevel-uid"]?.toString()),
    user: digest(user),
    ca: digest(certificate && rootOf(certificate).pubkey),
    key: digest(isApiServer ? certificate?.pubkey : undefined),
  };
  const id = (uid ?? evidence.level ?? evidence.ca ?? digest(client.server)!).slice(0, 8);
  return { id, server: client.server, ...Object.fromEntries(Object.entries(evidence).filter(([, value]) => value)) };
});

/** Goes by the strongest evidence that both sides have. */
export function sameCluster(a: ClusterIdentity, b: ClusterIdentity): boolean {
  if (a.uid && b.uid) return a.uid === b.uid;
  if (a.level && b.level) {
    if (a.level === b.level) return true;
    // Another user may be served at another level. The same user is not.
    if (a.user && a.user === b.user) return false;
  }
  if (a.ca && b.ca && a.ca !== b.ca) return false;
  // One authority may sign for many clusters, so it proves nothing without the address or the server's own key.
  return a.server === b.server || (a.key !== undefined && a.key === b.key && pathOf(a) === pathOf(b));
}

async function askForKubeSystem(client: Client): Promise<{ uid?: string; user?: string; headers: ReplyHeaders }> {
  try {
    const { body, headers } = await client.exchange({ method: "GET", path: "/api/v1/namespaces/kube-system" });
    if (!body?.metadata?.uid) throw new KubeError(`${client.server} does not answer like a Kubernetes API server.`);
    return { uid: body.metadata.uid, headers };
  } catch (error) {
    // Only the API server's own verdict on this request says anything about the cluster.
    if (!(error instanceof ApiError)) throw error;
    const forbidden = error.reason === "Forbidden" && error.status?.details?.name === "kube-system";
    if (!forbidden && !isNotFound(error)) throw error;
    return { user: /User "(.*?)" cannot/.exec(error.message)?.[1], headers: error.headers };
  }
}

function rootOf(certificate: DetailedPeerCertificate): DetailedPeerCertificate {
  const issuer = certificate.issuerCertificate;
  return issuer && issuer !== certificate ? rootOf(issuer) : certificate;
}

function pathOf({ server }: ClusterIdentity): string {
  return new URL(server).pathname;
}

function digest(value: string | Buffer | undefined): string | undefined {
  return value ? digestOf(value, 12) : undefined;
}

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
