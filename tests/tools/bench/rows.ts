import { type Contender, type Phase, phases } from "./contender";
import { ansible, kubectl, openTofu, rawRequests } from "./other-contenders";
import { idleResources, idleSet, ourManifests, ourResources, peerResources, peerYaml } from "./pulumi-contenders";
import { bundle, configMaps, mixed, type Workload } from "./workloads";

export interface Rival {
  name: string;
  /** Their times are added up. */
  contenders: Contender[];
  /** If not the row's own. */
  workload?: Workload;
  /** For each phase, the least that its time over ours should be (`faster`), or the most for ours over its (`within`). */
  faster?: Partial<Record<Phase, number>>;
  within?: number;
  /** The added round trip at which the target holds; by default, at each. */
  targetAtMs?: number;
}

export interface Row {
  id: string;
  title: string;
  workload: Workload;
  ours: Contender;
  rivals: Rival[];
  loopbackOnly?: boolean;
}

const everyPhase = (times: number) => Object.fromEntries(phases.map((phase) => [phase, times]));
const writes = (times: number) => ({ create: times, update: times });
const rival = (contender: Contender, target: Partial<Rival> = {}): Rival => ({
  name: contender.name,
  contenders: [contender],
  ...target,
});

/** `limit` caps the number of generated objects, for trying the benchmark out. */
export function allRows(limit = Infinity): Row[] {
  const objects = (count: number, what = "ConfigMaps") => {
    const size = Math.min(count, limit);
    return {
      title: `${size.toLocaleString("en")} ${size === 1 ? what.slice(0, -1) : what}`,
      workload: (what === "ConfigMaps" ? configMaps : mixed)(size),
    };
  };
  const floor = (count: number, ours: Contender, idle: Contender): Row => ({
    id: `floor-${count}`,
    ...objects(count),
    ours,
    rivals: [
      { name: "the floor: do-nothing provider plus raw requests", contenders: [idle, rawRequests], within: 1.3 },
    ],
    loopbackOnly: true,
  });
  const thousand = objects(1000);

  return [
    floor(1, ourResources, idleResources),
    floor(100, ourResources, idleResources),
    floor(1000, ourManifests(true), idleSet),
    ...[100, 500].map((count) => ({
      id: `resources-${count}`,
      ...objects(count),
      ours: ourResources,
      rivals: [rival(peerResources, { faster: everyPhase(2) })],
    })),
    {
      id: "mixed-1000",
      ...objects(1000, "mixed objects"),
      ours: ourManifests(false),
      rivals: [rival(peerYaml("ConfigGroup", false), { faster: { ...everyPhase(3), ...writes(10), destroy: 10 } })],
    },
    {
      id: "boutique",
      title: "Online Boutique",
      workload: bundle("online-boutique/kubernetes-manifests.yaml"),
      ours: ourManifests(true),
      rivals: [rival(peerYaml("ConfigFile", true), { faster: { create: 3 } }), rival(peerYaml("ConfigFile", false))],
    },
    {
      id: "argo-cd",
      title: "Argo CD",
      workload: bundle("argo-cd/install.yaml"),
      ours: ourManifests(false),
      rivals: [rival(peerYaml("ConfigFile", false), { faster: { create: 3 } })],
    },
    {
      id: "serial-1000",
      ...thousand,
      ours: ourManifests(true),
      rivals: [kubectl, ansible].map((tool) => rival(tool, { faster: writes(5), targetAtMs: 20 })),
    },
    { id: "tofu-100", ...objects(100), ours: ourManifests(true), rivals: [rival(openTofu, { faster: writes(10) })] },
    {
      id: "scale-10000",
      ...objects(10_000),
      ours: ourManifests(true),
      rivals: [
        rival(ourManifests(true), { name: `Manifests of ${thousand.title}`, workload: thousand.workload, within: 11 }),
      ],
    },
  ];
}
