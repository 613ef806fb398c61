// Stand-ins for the controllers that write to the objects a user declares. Each writes under its own manager name.
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";
import type { Api } from "../cluster/api";
import type { ControlPlane } from "../cluster/control-plane";

const ROUTES = "/apis/route.openshift.io/v1/routes";
const STREAMS = "/apis/image.openshift.io/v1/imagestreams";
const CONFIGS = "/apis/apps.openshift.io/v1/deploymentconfigs";
const DEPLOYMENTS = "/apis/apps/v1/deployments";
const ACCOUNTS = "/api/v1/serviceaccounts";

const within = (collection: string, namespace: string) => collection.replace(/\/\w+$/, `/namespaces/${namespace}$&`);
const pathOf = (collection: string, { metadata }: any) => `${within(collection, metadata.namespace)}/${metadata.name}`;
const hashOf = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");
const containersOf = ({ spec }: any): any[] => [
  ...(spec?.template?.spec?.initContainers ?? []),
  ...(spec?.template?.spec?.containers ?? []),
];
const imageTriggersOf = ({ spec }: any): any[] => (spec?.triggers ?? []).flatMap((t) => t.imageChangeParams ?? []);

/** Saves what `edit` changes, unless the object has changed meanwhile. */
async function update(api: Api, path: string, manager: string, object: any, edit: (copy: any) => unknown) {
  const copy = structuredClone(object);
  await edit(copy);
  return hashOf(copy) === hashOf(object) ? object : api.send("PUT", `${path}?fieldManager=${manager}`, copy);
}

async function admitRoute(api: Api, seen: any) {
  const path = pathOf(ROUTES, seen);
  const route = await update(api, path, "openshift-router", seen, ({ metadata, spec }) => {
    if (spec.host) return;
    spec.host = `${metadata.name}-${metadata.namespace}.apps.example.test`;
    metadata.annotations = { ...metadata.annotations, "openshift.io/host.generated": "true" };
  });
  const { host } = route.spec;
  const claimed = (await api.send("GET", ROUTES)).items.some(
    ({ metadata, status }) =>
      metadata.namespace !== route.metadata.namespace &&
      status?.ingress?.some((ingress) => ingress.host === host && ingress.conditions[0].status === "True"),
  );
  const verdict = claimed
    ? { status: "False", reason: "HostAlreadyClaimed", message: `a route in another namespace holds ${host}` }
    : { status: "True" };
  await update(api, `${path}/status`, "openshift-router", route, (copy) => {
    copy.status = {
      ingress: [{ conditions: [sorted({ type: "Admitted", ...verdict })], host, routerName: "default" }],
    };
  });
}

/** Keys in the server's order, so that an unchanged value compares equal. */
const sorted = (record: object) => Object.fromEntries(Object.entries(record).sort());

/** Imports each tag that names an external image. One with "not-found" in its name fails. */
async function importTags(api: Api, seen: any) {
  const path = pathOf(STREAMS, seen);
  const imported = (stream: any) => (stream.spec?.tags ?? []).filter(({ from }) => from?.kind === "DockerImage");
  const stream = await update(api, path, "image-import", seen, (copy) => {
    for (const tag of imported(copy)) tag.generation ||= seen.metadata.generation + 1;
  });
  await update(api, `${path}/status`, "image-import", stream, (copy) => {
    for (const { name, from, generation } of imported(copy)) {
      const failed = {
        generation,
        message: `${from.name} not found`,
        reason: "NotFound",
        status: "False",
        type: "ImportSuccess",
      };
      const item = {
        dockerImageReference: `${from.name.replace(/:[\w.-]+$/, "")}@sha256:${hashOf(from.name)}`,
        generation,
      };
      setTag(
        copy,
        from.name.includes("not-found") ? { conditions: [failed], tag: name } : { items: [item], tag: name },
      );
    }
  });
}

function setTag(stream: any, entry: { tag: string; items?: object[]; conditions?: object[] }) {
  const tags = ((stream.status ??= {}).tags ??= []);
  const index = tags.findIndex(({ tag }) => tag === entry.tag);
  tags[index < 0 ? tags.length : index] = entry;
}

export async function pushImage(api: Api, namespace: string, streamTag: string, image: string) {
  const [name, tag = "latest"] = streamTag.split(":");
  const path = `${within(STREAMS, namespace)}/${name}`;
  const stream = await api.send("GET", path);
  setTag(stream, { items: [{ dockerImageReference: image, generation: stream.metadata.generation }], tag });
  await api.merge(`${path}/status`, { status: stream.status });
}

async function imageOf(api: Api, from: any, namespace: string): Promise<string | undefined> {
  const [name, wanted = "latest"] = from.name.split(":");
  const stream = await api
    .send("GET", `${within(STREAMS, from.namespace || namespace)}/${name}`)
    .catch(() => undefined);
  return stream?.status?.tags?.find(({ tag }) => tag === wanted)?.items?.[0].dockerImageReference;
}

function triggerConfig(api: Api, config: any) {
  return update(api, pathOf(CONFIGS, config), "image-trigger", config, async (copy) => {
    for (const trigger of imageTriggersOf(copy).filter(({ automatic }) => automatic)) {
      const image = await imageOf(api, trigger.from, config.metadata.namespace);
      if (!image || image === trigger.lastTriggeredImage) continue;
      trigger.from.namespace ||= config.metadata.namespace;
      trigger.lastTriggeredImage = image;
      for (const container of containersOf(copy))
        if (trigger.containerNames.includes(container.name)) container.image = image;
    }
  });
}

function triggerDeployment(api: Api, deployment: any) {
  const triggers = JSON.parse(deployment.metadata.annotations?.["image.openshift.io/triggers"] ?? "[]");
  return update(api, pathOf(DEPLOYMENTS, deployment), "image-trigger", deployment, async (copy) => {
    for (const { from, fieldPath } of triggers.filter(({ paused }) => !paused)) {
      const [, list, index, name] = /(\w+)\[(?:(\d+)|.*"(.*)".*)\]/.exec(fieldPath)!;
      const container = copy.spec.template.spec[list]?.find((item, at) => item.name === name || `${at}` === index);
      if (container) container.image = (await imageOf(api, from, deployment.metadata.namespace)) ?? container.image;
    }
  });
}

async function triggerAll(api: Api) {
  const [configs, deployments] = await Promise.all([api.send("GET", CONFIGS), api.send("GET", DEPLOYMENTS)]);
  await Promise.allSettled([
    ...configs.items.map((config) => triggerConfig(api, config)),
    ...deployments.items.map((deployment) => triggerDeployment(api, deployment)),
  ]);
}

/** Counts a rollout for each new pod template, with no Pods. An image with "crash" in its name fails to roll out. */
function rollOut(api: Api, config: any) {
  return update(api, `${pathOf(CONFIGS, config)}/status`, "deployment-config", config, (copy) => {
    const { spec, status = {}, metadata } = config;
    const waiting = imageTriggersOf(config).some(({ lastTriggeredImage }) => !lastTriggeredImage);
    if (waiting || spec.triggers.length === 0) {
      copy.status = sorted({ latestVersion: 0, ...status, observedGeneration: metadata.generation });
      return;
    }
    const failed = containersOf(config).some(({ image }) => image?.includes("crash"));
    const replicas = spec.replicas ?? 1;
    const available = failed ? 0 : replicas;
    const verdict = failed ? "False" : "True";
    const message = `template ${hashOf(spec.template)}`;
    copy.status = {
      availableReplicas: available,
      conditions: [
        { status: verdict, type: "Available" },
        {
          reason: failed ? "ProgressDeadlineExceeded" : "NewReplicationControllerAvailable",
          status: verdict,
          type: "Progressing",
        },
      ],
      details: { message },
      latestVersion: (status.latestVersion ?? 0) + (status.details?.message === message ? 0 : 1),
      observedGeneration: metadata.generation,
      readyReplicas: available,
      replicas,
      unavailableReplicas: replicas - available,
      updatedReplicas: replicas,
    };
  });
}

/** Force-applies the whole list, as the real controller does. */
async function injectPullSecret(api: Api, account: any) {
  const { name, uid, resourceVersion } = account.metadata;
  const secret = { name: `${name}-dockercfg-${uid.slice(0, 5)}` };
  const { imagePullSecrets = [] } = account;
  if (imagePullSecrets.some((other) => other.name === secret.name)) return;
  const annotations = { "openshift.io/internal-registry-pull-secret-ref": secret.name };
  const patch = {
    apiVersion: "v1",
    kind: "ServiceAccount",
    metadata: { name, uid, resourceVersion, annotations },
    secrets: [secret],
    imagePullSecrets: [...imagePullSecrets, secret],
  };
  const path = `${pathOf(ACCOUNTS, account)}?fieldManager=image-registry-pull-secrets&force=true`;
  await api.send("PATCH", path, patch, "application/apply-patch+yaml");
}

/** What each controller does when an object of a collection changes. */
const CONTROLLERS = {
  router: { [ROUTES]: admitRoute },
  imageImport: { [STREAMS]: importTags },
  imageTrigger: { [CONFIGS]: triggerConfig, [DEPLOYMENTS]: triggerDeployment, [STREAMS]: triggerAll },
  deploymentConfig: { [CONFIGS]: rollOut },
  pullSecrets: { [ACCOUNTS]: injectPullSecret },
};

export type Controller = keyof typeof CONTROLLERS;

/** They act on changes from now on. `stop` rejects if one of them broke. */
export async function startControllers({ api }: ControlPlane, wanted: boolean | Controller[]) {
  const names = Array.isArray(wanted) ? wanted : wanted ? (Object.keys(CONTROLLERS) as Controller[]) : [];
  const errors: unknown[] = [];
  // Where an object has changed or gone, a newer event follows.
  const note = (error: any) => void ([403, 404, 409].includes(error.code) || errors.push(error));

  async function follow([collection, react]: [string, (api: Api, object: any) => Promise<unknown>]) {
    const { resourceVersion } = (await api.send("GET", `${collection}?limit=1`)).metadata;
    const events = await api.open("GET", `${collection}?watch=1&resourceVersion=${resourceVersion}`);
    let queue: Promise<unknown> = Promise.resolve();
    const lines = createInterface(events).on("error", () => {});
    lines.on("line", (line) => {
      const { type, object } = JSON.parse(line);
      if (type === "ADDED" || type === "MODIFIED") queue = queue.then(() => react(api, object)).catch(note);
    });
    return async () => {
      lines.close();
      events.on("error", () => {}).destroy();
      await queue;
    };
  }
  const stops = await Promise.all(names.flatMap((name) => Object.entries(CONTROLLERS[name])).map(follow));
  return {
    async stop() {
      await Promise.all(stops.map((stop) => stop()));
      if (errors.length > 0) throw errors[0];
    },
  };
}
