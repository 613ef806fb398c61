import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { isRbacDenial } from "../cluster/client/api-errors";
import { perClient, type Client } from "../cluster/client/client";
import { resourcePath } from "../cluster/discovery/api-resource";
import { builtIn, readList, type RequestOptions } from "../cluster/read";
import { quoted } from "../errors";
import { describeContainer, podSelectorOf, podTrouble, troubledPods, unreadyContainers } from "../kinds/readiness/pods";
import { countAt, describeReason, field, holding, textAt } from "../kinds/readiness/status";
import { groupKindOf, type JsonObject, type KubeObject } from "../object/kube-object";

// Everything here is best effort: the user may have no right to see pods, events or logs.

const PODS = builtIn("v1", "Pod", "pods");
const EVENTS = builtIn("v1", "Event", "events");
const PODS_READ = 200;
const PODS_SHOWN = 3;
const EVENTS_SHOWN = 5;
const LOG_LINES = 10;
const LOG_BYTES = 65_536;
const LONGEST_LOG_LINE = 2000;
const LOOK_EVERY_MS = 2000;
const MS_PER_LOOK = 200;

const looksOf = perClient(() => ({ queue: Promise.resolve() }));

async function troubledPodsOf(client: Client, object: KubeObject, options: RequestOptions): Promise<KubeObject[]> {
  if (groupKindOf(object) === "Pod") return troubledPods([object]);
  const [labelSelector, namespace] = [podSelectorOf(object), object.metadata.namespace];
  if (!labelSelector || !namespace) return [];
  const { items } = await readList(
    { client, resource: PODS, namespace, labelSelector },
    { ...options, limit: PODS_READ },
  );
  return troubledPods(items);
}

/** Says, now and then, which pod a lasting wait is held up by. All waits take turns, at five requests a second. */
export async function reportPods(
  client: Client,
  object: KubeObject,
  signal: AbortSignal,
  report: (note: string) => void,
): Promise<void> {
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => undefined);
  const looks = looksOf(client);
  let allowed = podSelectorOf(object) !== undefined;
  async function look(): Promise<void> {
    if (signal.aborted) return;
    try {
      const [pod] = await troubledPodsOf(client, object, { signal, retry: false });
      report(pod ? `waiting for ${pod.metadata.name}: ${podTrouble(pod)}` : "");
    } catch (error) {
      allowed = !isRbacDenial(error);
    }
    await pause(MS_PER_LOOK);
  }
  while (allowed && !signal.aborted) {
    await pause(LOOK_EVERY_MS);
    await (looks.queue = looks.queue.then(look));
  }
}

/** Lines that say why an object is not ready. They are never cut, since half of a secret would not be recognised. */
export async function diagnose(client: Client, object: KubeObject, options: RequestOptions): Promise<string[]> {
  const [events, pods] = await Promise.all([
    groupKindOf(object) === "Pod" ? [] : warningEvents(client, object, options),
    troubledPodsOf(client, object, options).catch(() => []),
  ]);
  const described = await Promise.all(pods.slice(0, PODS_SHOWN).map((pod) => describePod(client, pod, options)));
  const more = pods.length > PODS_SHOWN ? [`and ${pods.length - PODS_SHOWN} more pods that are not ready`] : [];
  return [...events, ...described.flat(), ...more];
}

async function describePod(client: Client, pod: KubeObject, options: RequestOptions): Promise<string[]> {
  const containers = unreadyContainers(pod).map(async (container) => [
    describeContainer(container),
    ...(await crashLog(client, pod, container, options)),
  ]);
  const details = await Promise.all([...containers, warningEvents(client, pod, options)]);
  const message = textAt(holding(pod, "PodScheduled", "False"), "message") ?? textAt(pod, "status.message");
  const headline = `pod ${pod.metadata.name}: ${podTrouble(pod)}${message ? ` (${quoted(message)})` : ""}`;
  return [headline, ...details.flat().map((line) => `  ${line}`)];
}

export async function warningEvents(client: Client, object: KubeObject, options: RequestOptions): Promise<string[]> {
  // Events about an object that has no namespace are kept in the default one.
  const { namespace = "default", uid } = object.metadata;
  const fieldSelector = `involvedObject.uid=${uid},type=Warning`;
  const list = await readList({ client, resource: EVENTS, namespace, fieldSelector }, options).catch(() => undefined);
  const timeOf = (event: KubeObject): string =>
    textAt(event, "series.lastObservedTime") ?? textAt(event, "lastTimestamp") ?? textAt(event, "eventTime") ?? "";
  const lines = (list?.items ?? []).sort((a, b) => timeOf(a).localeCompare(timeOf(b))).map(describeReason);
  return [...new Set(lines)].slice(-EVENTS_SHOWN).map((line) => `event ${line}`);
}

async function crashLog(
  client: Client,
  pod: KubeObject,
  container: JsonObject,
  options: RequestOptions,
): Promise<string[]> {
  const hasExited = field(container, "state.terminated") !== undefined;
  if (!hasExited && countAt(container, "restartCount") === 0 && !field(container, "lastState.terminated")) return [];
  const { namespace, name } = pod.metadata;
  const query = {
    container: textAt(container, "name"),
    previous: hasExited ? undefined : "true",
    tailLines: `${LOG_LINES}`,
    limitBytes: `${LOG_BYTES}`,
  };
  const path = resourcePath(PODS, { namespace, name, subresource: "log" });
  const log = await client.text({ method: "GET", path, query, ...options }).catch(() => "");
  const lines = log.split(/\r?\n/);
  // What follows the last line break is either nothing or, at the limit, part of a line.
  if (lines.at(-1) === "" || Buffer.byteLength(log) >= LOG_BYTES) lines.pop();
  return lines
    .slice(-LOG_LINES)
    .map(
      (line) =>
        `  | ${line.length > LONGEST_LOG_LINE ? "(a long line is left out)" : quoted(stripVTControlCharacters(line))}`,
    );
}
