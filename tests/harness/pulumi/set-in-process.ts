// One set of objects in a stack of its own, for the cases in which the real engine has no say.
import { declaredFrom } from "../../../provider/object/declared";
import type { CommonOptions } from "../../../provider/plan/common-options";
import { setLifecycle } from "../../../provider/sets/set-lifecycle";
import { setPlanner } from "../../../provider/sets/set-planner";
import { withHelmAnnotations } from "../../../provider/sources/helm/helm-cli";
import { manifestsSource } from "../../../provider/sources/manifests/manifests-source";
import { resourceInProcess, type RunSettings } from "./in-process";

/** Its `secretPaths` point into the list of objects, as in `[0, "spec", "password"]`. */
export type SetOptions = CommonOptions & RunSettings;

/** Helm's annotations count as they do in a chart. */
const source: any = {
  ...manifestsSource,
  load: async ({ objects }, { secretPaths }) => ({
    objects: declaredFrom(objects, "objects", secretPaths).flatMap((it) => withHelmAnnotations(it) ?? []),
  }),
};

/** `objects` is an object or a list of them. */
export function setInProcess({ kubeconfig }: { kubeconfig: string }, defaults: SetOptions = {}) {
  const set = resourceInProcess(setPlanner(source), setLifecycle);
  function split(objects: any, more: SetOptions) {
    const { secretPaths = [], pending, ...options } = { ...defaults, ...more };
    return [
      { cluster: { kubeconfig }, ...options, objects: [objects].flat() },
      { secretPaths, pending },
    ] as const;
  }
  return {
    get items(): any[] {
      return set.state?.objects ?? [];
    },
    preview: (objects: any, options: SetOptions = {}) => set.preview(...split(objects, options)),
    up: (objects: any, options: SetOptions = {}) => set.up(...split(objects, options)),
    /** The options stand in for stored ones. */
    destroy({ cluster = { kubeconfig }, ...settings }: SetOptions = {}) {
      return set.destroy((state) =>
        Object.assign(state, { connection: { options: cluster }, settings: { ...state.settings, ...settings } }),
      );
    },
  };
}
