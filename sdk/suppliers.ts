// The Namespaces and kinds that earlier resources of the program declare.
import type * as pulumi from "@pulumi/pulumi";
import { UNKNOWN, type Declared } from "../provider/object/declared";
import type { ObjectPlan } from "../provider/plan/object-plan";
import { offersOf, TEMPLATE_KINDS } from "../provider/plan/prerequisites";
import { inTime } from "./patience";

const ANYTHING = "*";

export interface Supplier {
  resource: pulumi.Resource;
  plans: Promise<ObjectPlan[]>;
  /** It waits for more than Namespaces and CRDs, and so perhaps for something that a later resource declares. */
  awaitsWorkloads?: boolean;
}

/** What a supplier says once its source is read. Undefined if that failed. */
export type Offer = { server: string; objects: Declared[]; awaitsWorkloads: boolean } | undefined;

/** The suppliers that were declared before one resource. */
export interface EarlierSuppliers {
  /** False if some have not read their source in time. One may be waiting for a rollout that needs this resource. */
  heardFromAll(): Promise<boolean>;
  /** Of those heard from so far. */
  find(server: string, key: string): Supplier | undefined;
  /** Those heard from so far that declare a Template of this name, in any namespace. */
  ofTemplate(server: string, name: string): Supplier[];
  /** The supplier that makes or changes a prerequisite in this run, or that may. */
  bringing(server: string, key: string): Promise<Supplier | undefined>;
}

export class Suppliers {
  private readonly byKey = new Map<string, { supplier: Supplier; position: number }>();
  private readonly templates: { place: string; supplier: Supplier; position: number }[] = [];
  private count = 0;
  private all: Promise<true> = Promise.resolve(true);
  private heard?: Promise<boolean>;

  add(supplier: Supplier, offer: Promise<Offer>): void {
    const position = this.count++;
    const noted = offer.then((offered) => {
      supplier.awaitsWorkloads = offered?.awaitsWorkloads;
      for (const { object } of offered?.objects ?? []) {
        if (TEMPLATE_KINDS.test(object.kind))
          this.templates.push({ place: `${offered?.server} ${object.metadata.name}`, supplier, position });
        for (const key of object.kind === UNKNOWN ? [ANYTHING] : offersOf(object)) {
          const place = `${offered?.server} ${key}`;
          if ((this.byKey.get(place)?.position ?? Infinity) > position) this.byKey.set(place, { supplier, position });
        }
      }
    });
    this.all = Promise.all([this.all, noted]).then(() => true);
    this.heard = undefined;
  }

  soFar(): EarlierSuppliers {
    const { all, count } = this;
    const heard = (this.heard ??= inTime(all).then(Boolean));
    const find = (server: string, key: string): Supplier | undefined => {
      const found = this.byKey.get(`${server} ${key}`);
      return found && found.position < count ? found.supplier : undefined;
    };
    return {
      heardFromAll: () => heard,
      find,
      ofTemplate: (server, name) =>
        this.templates.flatMap((it) => (it.place === `${server} ${name}` && it.position < count ? [it.supplier] : [])),
      async bringing(server, key) {
        await all;
        const supplier = find(server, key);
        if (!supplier) return key.startsWith("object:") ? undefined : find(server, ANYTHING);
        const plan = (await supplier.plans).find(({ desired }) => offersOf(desired.object).includes(key));
        return plan?.action === "none" ? undefined : supplier;
      },
    };
  }
}
