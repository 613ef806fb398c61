import { ClientPool } from "../cluster/client/client";
import { sameCluster, type ClusterIdentity } from "../cluster/identity";
import { Secrets } from "../secrets/redaction";
import type { DeletionSettings, InventoryItem } from "../state/inventory";
import { Claims } from "./claims";
import { ClusterGuard } from "./cluster-guard";
import { DeclarationsReader, type Guards } from "./declarations-file";
import { Display, type EngineLog } from "./display";
import type { Payload } from "./handoff";

/** A set or `Resource` that the engine has checked in this run. */
export interface CheckedSet {
  payload: Omit<Payload<unknown>, "plan">;
  settings: DeletionSettings;
  guards: Guards;
  hasPruner: boolean;
  blankFile?: string;
  /** Tries its objects as new ones. Gives, by key, why the server has not confirmed one. */
  checkCreations(): Promise<Map<string, string>>;
  /** The token in the state that it was compared with. */
  previousToken?: string;
  /** Its `create` or `update` has begun. */
  applying?: boolean;
  /** What had left the instance that the engine has deleted to make room for this one. */
  inherited?: InventoryItem[];
  /** What has left it and is still to be pruned, and the token that those objects carry. */
  departed?: { items: InventoryItem[]; token: string };
}

/** All that the dynamic-provider host remembers. `check`, `diff` and the writes of one run share its process. */
export class HostRun {
  readonly secrets = new Secrets();
  readonly clusters: ClusterGuard;
  readonly declarations: DeclarationsReader;
  readonly display: Display;
  /** By `Owner.resource`. */
  readonly sets = new Map<string, CheckedSet>();
  private readonly claims: [ClusterIdentity, Claims][] = [];

  constructor(
    log: EngineLog,
    { stopped, declarationsFile }: { stopped?: AbortSignal; declarationsFile?: string } = {},
  ) {
    this.clusters = new ClusterGuard(new ClientPool(stopped));
    this.declarations = new DeclarationsReader(declarationsFile);
    this.display = new Display(this.secrets, log);
  }

  claimsIn(cluster: ClusterIdentity): Claims {
    if (!this.claims.some(([known]) => sameCluster(cluster, known))) this.claims.push([cluster, new Claims()]);
    return this.claims.find(([known]) => sameCluster(cluster, known))![1];
  }
}
