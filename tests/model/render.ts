// Turns the model's program into JavaScript.
import { ANCHOR, type Item, type Program, type Resource, sortOf } from "./program";

/** Its length is a multiple of three, so its base64 starts the base64 of every secret value. */
export const CANARY = "canary-7f3a9c1e";

// The canary comes from the environment, so an error that quotes the program does not hold it.
const prelude = `
const made = {};
const canary = (value) => process.env.CANARY + value;
// Counted from the anchor's registration, or the delay would be over before the provider has started.
const slow = (ms, value) =>
  pulumi.output(new Promise((resolve) => made.${ANCHOR}.urn.apply(() => void setTimeout(resolve, ms, value))));
const slowMetadata = (ms, manifest) => ({ ...manifest, metadata: slow(ms, manifest.metadata) });
const object = (kind, name, value, rest) => ({ apiVersion: "v1", kind, metadata: { name, labels: { value } }, ...rest });
const map = (name, value) => object("ConfigMap", name, value);
const immutable = (name, value, frozen) => object("ConfigMap", name, value, { immutable: true, data: { frozen } });
const marked = (name, value) => object("ConfigMap", name, value, { data: { key: pulumi.secret(canary(value)) } });
const secret = (name, value) => object("Secret", name, value, { stringData: { key: canary(value) } });
const claim = (name, value, frozen) => object("PersistentVolumeClaim", name, value, {
  spec: { accessModes: ["ReadWriteOnce"], storageClassName: frozen, resources: { requests: { storage: "1Mi" } } },
});`;

function fields(all: object) {
  const given = Object.entries(all).filter(([, value]) => value);
  return `{ ${given.map(([name, value]) => `${name}: ${value}`).join(", ")} }`;
}

const made = (name?: string) => name && `made["${name}"]`;
const manifest = ({ name, value, frozen }: Item) => `${sortOf(name)}("${name}", "${value}", "f${frozen}")`;

function declaration(resource: Resource) {
  const { type, name, items, slowMs, allowDataLoss, protect, retainOnDelete, deleteBeforeReplace } = resource;
  const manifests = items.map(manifest).join(", ");
  // A Resource's kind must be a plain string.
  const [input, value, slow] =
    type === "Resource" ? ["manifest", manifests, "slowMetadata"] : ["objects", `[${manifests}]`, "slow"];
  const args = fields({ [input]: slowMs ? `${slow}(${slowMs}, ${value})` : value, wait: "false", allowDataLoss });
  const aliases = resource.aliases.map((old) =>
    fields({ name: `"${old.name}"`, parent: made(old.parent) ?? "pulumi.rootStackResource" }),
  );
  const options = fields({
    parent: made(resource.parent),
    protect,
    retainOnDelete,
    deleteBeforeReplace,
    replaceWith: resource.replaceWith && `[${made(resource.replaceWith)}]`,
    deletedWith: made(resource.deletedWith),
    aliases: aliases.length > 0 && `[${aliases.join(", ")}]`,
  });
  return `${made(name)} = new kube.${type}("${name}", ${args}, ${options});`;
}

export function declarationsOf({ parents, resources }: Program) {
  const components = Object.entries(parents).map(
    ([name, guards]) =>
      `${made(name)} = new pulumi.ComponentResource("model:index:${name}", "${name}", {}, ${fields(guards)});`,
  );
  return [...components, ...resources.map(declaration)].join("\n");
}

export const sourceOf = (program: Program) => `${prelude}\n${declarationsOf(program)}`;
