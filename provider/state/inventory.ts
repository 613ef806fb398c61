import type { ApiResource } from "../cluster/discovery/api-resource";
import type { ObjectName } from "../object/kube-object";

/** Where an object is found. */
export interface Address {
  resource: ApiResource;
  namespace?: string;
  name: string;
}

/** What state keeps of one object. */
export interface InventoryItem extends Address {
  /** Absent if the answer to its creation was lost, and for what the server does not store. */
  uid?: string;
  /** The resourceVersion last seen. While it stands, so do our marks, and a delete need not read them. */
  version?: string;
  digest: string;
  /** Covers the secret values too. Kept only where no live object can be compared. */
  secretDigest?: string;
  /** It has run: a complete Job, a hook, or a request. It is not run again merely because it is not there. */
  done?: true;
  /** Its last wait did not succeed. */
  unready?: true;
  holdsData?: true;
  retain?: true;
  /** The live object has secret values in it. */
  secret?: true;
  /** Its name or namespace is one of them. */
  secretName?: true;
}

export function nameAt({ resource, namespace, name }: Address): ObjectName {
  return { apiVersion: resource.apiVersion, kind: resource.kind, namespace, name };
}
