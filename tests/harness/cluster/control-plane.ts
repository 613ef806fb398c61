// Real etcd, kube-apiserver and kube-controller-manager on loopback ports.
import { generateKeyPairSync, randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { apiOf } from "./api";
import { auditLog, systemUsers } from "./audit";
import { certificateAuthority, clientCertificate, servingCertificate } from "./certificates";
import { startEgressGate } from "./egress";
import { scratchDir } from "../environment";
import { eventually } from "../eventually";
import { freePort } from "../loopback";
import { startNode } from "./node";
import { type Daemon, outputOf, startDaemon } from "../programs/processes";
import { toolPath } from "../programs/tools";

export interface ControlPlaneOptions {
  /** Such as "1.23.6". Defaults to TEST_KUBE_VERSION, then to the version in tools.ts. */
  version?: string;
  /** Run kube-controller-manager. Default true; without it the start is quicker. */
  controllers?: boolean;
  /** Run the simulated node. Default: as `controllers`. */
  node?: boolean;
  /** Keep an audit log. Default true. */
  audit?: boolean;
  apiServerFlags?: string[];
}

export type ControlPlane = Awaited<ReturnType<typeof startControlPlane>>;

const controllerFlags = [
  "--leader-elect=false",
  "--secure-port=0",
  // Without its lifecycle controller, the simulated node stays Ready with no heartbeat.
  "--controllers=*,-nodelifecycle",
  "--kube-api-qps=2000",
  "--kube-api-burst=4000",
  ...["deployment", "replicaset", "namespace", "endpoint"].map((kind) => `--concurrent-${kind}-syncs=20`),
  "--concurrent-gc-syncs=40",
  "--pvclaimbinder-sync-period=1s",
];

const randomHex = (bytes: number) => randomBytes(bytes).toString("hex");

export async function startControlPlane(options: ControlPlaneOptions = {}) {
  const { version = process.env.TEST_KUBE_VERSION, controllers = true, audit = true } = options;
  const dir = scratchDir("cluster");
  const write = (name: string, content: string | Buffer) => {
    writeFileSync(join(dir, name), content, { mode: 0o600 });
    return join(dir, name);
  };
  const [etcdPath, apiServerPath, controllersPath, kubectlPath, ca] = await Promise.all([
    toolPath("etcd"),
    toolPath("kube-apiserver", version),
    toolPath("kube-controller-manager", version),
    toolPath("kubectl"),
    certificateAuthority(),
  ]);
  const tls = await servingCertificate(ca);
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const signingKey = write("service-accounts.key", privateKey.export({ type: "sec1", format: "pem" }));

  // The server reads its tokens once, so the users that `user()` hands out are made now.
  const account = (name: string, group: string) => ({ name, group, token: randomHex(16) });
  const admin = account("admin", "system:masters");
  const manager = account(systemUsers.controllers, "system:masters");
  const harness = account(systemUsers.harness, "system:masters");
  const spareUsers = Array.from({ length: 500 }, (_, index) => account(`user-${index + 1}`, "testers"));
  const tokens = [admin, manager, harness, ...spareUsers].map((u) => `${u.token},${u.name},${u.name},${u.group}\n`);

  const [port, etcdPort, peerPort] = [await freePort(), await freePort(), await freePort()];
  const [server, etcdUrl] = [`https://127.0.0.1:${port}`, `http://127.0.0.1:${etcdPort}`];
  const api = apiOf(server, ca.cert, harness.token);
  const log = audit ? auditLog(dir) : undefined;
  const egress = await startEgressGate(dir);

  /** Writes a kubeconfig, by default the admin's, and gives its path. Its one context is named "test". */
  function kubeconfigFor(variant: { server?: string; token?: string; namespace?: string } = {}): string {
    const cluster = { server: variant.server ?? server, "certificate-authority-data": btoa(ca.cert) };
    const config = {
      apiVersion: "v1",
      kind: "Config",
      "current-context": "test",
      clusters: [{ name: "test", cluster }],
      users: [{ name: "test", user: { token: variant.token ?? admin.token } }],
      contexts: [{ name: "test", context: { cluster: "test", user: "test", namespace: variant.namespace } }],
    };
    return write(`kubeconfig-${randomHex(4)}`, JSON.stringify(config, null, 2));
  }
  const kubeconfig = kubeconfigFor();

  const apiServerFlags = [
    `--etcd-servers=${etcdUrl}`,
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    `--secure-port=${port}`,
    "--endpoint-reconciler-type=none",
    `--tls-cert-file=${tls.certFile}`,
    `--tls-private-key-file=${tls.keyFile}`,
    `--client-ca-file=${ca.certFile}`,
    `--token-auth-file=${write("tokens.csv", tokens.join(""))}`,
    "--authorization-mode=RBAC",
    `--service-account-key-file=${signingKey}`,
    `--service-account-signing-key-file=${signingKey}`,
    "--service-account-issuer=https://kubernetes.default.svc",
    "--service-cluster-ip-range=10.96.0.0/16",
    "--allow-privileged",
    "--kubelet-preferred-address-types=InternalIP",
    `--egress-selector-config-file=${egress.configFile}`,
    ...(log?.flags ?? []),
    ...(options.apiServerFlags ?? []),
  ];

  const etcd = startDaemon(
    etcdPath,
    [
      `--data-dir=${join(dir, "etcd")}`,
      `--listen-client-urls=${etcdUrl}`,
      `--advertise-client-urls=${etcdUrl}`,
      `--listen-peer-urls=http://127.0.0.1:${peerPort}`,
      "--unsafe-no-fsync",
    ],
    join(dir, "etcd.log"),
  );
  const running: { stop(): Promise<void> }[] = [egress, etcd];
  let apiServer: Daemon | undefined;

  const served = (path: string, daemon: Daemon) =>
    eventually(path, () => {
      etcd.assertRunning();
      daemon.assertRunning();
      return api.answers(path);
    });

  async function startApiServer() {
    apiServer ??= startDaemon(apiServerPath, apiServerFlags, join(dir, "kube-apiserver.log"));
    await served("/readyz", apiServer);
    await served("/api/v1/namespaces/default", apiServer);
  }

  async function stopApiServer() {
    await apiServer?.stop();
    apiServer = undefined;
  }

  async function stop() {
    await Promise.all([...running.map((part) => part.stop()), stopApiServer()]);
    api.close();
  }

  /** Runs kubectl as the admin. Rejects with its error output. */
  function kubectl(args: string[], input?: string | object): Promise<string> {
    return outputOf(kubectlPath, [`--kubeconfig=${kubeconfig}`, ...args], {
      input: typeof input === "object" ? JSON.stringify(input) : input,
    });
  }

  try {
    await startApiServer();
    if (controllers) {
      const flags = [
        `--kubeconfig=${kubeconfigFor({ token: manager.token })}`,
        `--service-account-private-key-file=${signingKey}`,
        `--root-ca-file=${ca.certFile}`,
        ...controllerFlags,
      ];
      const daemon = startDaemon(controllersPath, flags, join(dir, "kube-controller-manager.log"));
      running.push(daemon);
      await served("/api/v1/namespaces/default/serviceaccounts/default", daemon);
    }
    if (options.node ?? controllers) running.push(await startNode(api, tls));
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    server,
    caFile: ca.certFile,
    /** The admin's kubeconfig file and token. */
    kubeconfig,
    token: admin.token,
    /** A certificate for 127.0.0.1, localhost and kubernetes.default.svc, signed by `caFile`. */
    tls,
    /** Raw requests as a system user, for setting up in bulk. They stay out of the audit log. */
    api,
    /** The loopback port that answers when the API server dials a Service, by its "clusterIP:port". */
    serviceRoutes: egress.routes,
    kubectl,
    kubeconfigFor,
    startApiServer,
    stopApiServer,
    stop,

    async restartApiServer() {
      await stopApiServer();
      await startApiServer();
    },

    /** The object as kubectl sees it, with its managedFields, or undefined. */
    async get(kind: string, name: string, namespace?: string): Promise<any> {
      const scope = namespace ? [`--namespace=${namespace}`] : [];
      const json = await kubectl([
        "get",
        kind,
        name,
        ...scope,
        "-ojson",
        "--show-managed-fields",
        "--ignore-not-found",
      ]);
      return json ? JSON.parse(json) : undefined;
    },

    /** Makes a fresh namespace that is ready for Pods, and gives its name. */
    async namespace(prefix = "test"): Promise<string> {
      const name = `${prefix}-${randomHex(4)}`;
      await api.send("POST", "/api/v1/namespaces", { metadata: { name } });
      if (controllers) await served(`/api/v1/namespaces/${name}/serviceaccounts/default`, etcd);
      return name;
    },

    /** A fresh user with no rights. */
    async user() {
      const { name, token } = spareUsers.shift()!;
      return { name, token, kubeconfig: kubeconfigFor({ token }) };
    },

    /** A client certificate that the server accepts. The group "system:masters" may do anything. */
    clientCertificate: (user: string, groups: string[] = []) => clientCertificate(ca, user, groups),

    /** The audit events of every write so far, dry-runs included, bar those of system components. */
    async audit(): Promise<any[]> {
      if (!log) throw new Error("This control plane was started with audit: false");
      return log.read(api);
    },
  };
}

let shared: Promise<ControlPlane> | undefined;

/** One cluster for the whole test process. Do not stop or restart it; start another for that. */
export function sharedCluster(): Promise<ControlPlane> {
  return (shared ??= startControlPlane());
}

export async function stopSharedCluster(): Promise<void> {
  const cluster = await shared?.catch(() => undefined);
  shared = undefined;
  await cluster?.stop();
}
