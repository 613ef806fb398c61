import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { outputOf, scratchDir, toolPath } from "../../harness";
import { apiOf } from "../../harness/cluster/api";
import { installerEnv } from "../../harness/environment";
import { cached, condaPrefix } from "../../harness/programs/tools";
import { type Contender, type Phase, writeObjects } from "./contender";

const isPreview = (phase: Phase) => phase.endsWith("preview");

export const kubectl: Contender = {
  name: "kubectl",
  async enter({ kubeconfig }) {
    const [file, cwd] = [await toolPath("kubectl"), scratchDir("kubectl")];
    const apply = ["apply", "--server-side", "--validate=false"];
    const commands: Record<Phase, string[]> = {
      "first preview": [...apply, "--dry-run=server"],
      create: apply,
      "no-op preview": ["diff", "--server-side", "--concurrency=64"],
      update: apply,
      destroy: ["delete", "--wait=false"],
    };
    return {
      declare: (objects) => writeObjects(cwd, objects),
      perform: (phase, onSpawn) =>
        outputOf(file, [...commands[phase], `--kubeconfig=${kubeconfig}`, "--filename=objects.yaml"], { cwd, onSpawn }),
    };
  },
};

export const ansible: Contender = {
  name: "Ansible k8s",
  async enter({ kubeconfig }) {
    const packages = ["ansible==12.3.0", "kubernetes==37.0.3"];
    const PYTHONPATH = await cached(packages.join("-").replaceAll("==", "-"), (target) =>
      outputOf("python3", ["-m", "pip", "install", "--target", target, ...packages], { env: installerEnv }),
    );
    const cwd = scratchDir("ansible");
    const task = { kubeconfig, src: join(cwd, "objects.yaml"), state: "{{ state }}" };
    const applying = { apply: true, server_side_apply: { field_manager: "ansible" } };
    const play = {
      hosts: "localhost",
      gather_facts: false,
      tasks: [{ "kubernetes.core.k8s": { ...task, ...applying } }],
    };
    writeFileSync(join(cwd, "play.json"), JSON.stringify([play]));
    const env = {
      ...process.env,
      PYTHONPATH,
      ANSIBLE_HOME: cwd,
      ANSIBLE_REMOTE_TMP: cwd,
      TMPDIR: cwd,
      ANSIBLE_PIPELINING: "1",
      LC_ALL: "C.UTF-8",
    };
    return {
      declare: (objects) => writeObjects(cwd, objects),
      perform(phase, onSpawn) {
        const state = `--extra-vars=state=${phase === "destroy" ? "absent" : "present"}`;
        const args = ["-m", "ansible", "playbook", "play.json", state, ...(isPreview(phase) ? ["--check"] : [])];
        return outputOf("python3", args, { cwd, env, onSpawn });
      },
    };
  },
};

export const openTofu: Contender = {
  name: "OpenTofu kubernetes_manifest",
  async enter({ kubeconfig }) {
    const [tofu, provider] = [await toolPath("tofu"), await condaPrefix("terraform-provider-kubernetes", "3.1.0")];
    const cwd = scratchDir("tofu");
    const env = { ...process.env, TF_CLI_CONFIG_FILE: "/dev/null", TF_CLI_ARGS: "-no-color" };
    const write = (objects: any[]) => {
      const manifests = Object.fromEntries(objects.map((manifest) => [manifest.metadata.name, { manifest }]));
      const config = {
        terraform: { required_providers: { kubernetes: { source: "registry.terraform.io/hashicorp/kubernetes" } } },
        provider: { kubernetes: { config_path: kubeconfig } },
        ...(objects.length > 0 && { resource: { kubernetes_manifest: manifests } }),
      };
      writeFileSync(join(cwd, "main.tf.json"), JSON.stringify(config));
    };
    write([]);
    await outputOf(tofu, ["init", `-plugin-dir=${join(provider, "plugins")}`], { cwd, env });
    return {
      declare: write,
      perform(phase, onSpawn) {
        // Like `pulumi up --skip-preview`, it need not read every object again before it writes.
        const writing = [phase === "destroy" ? "destroy" : "apply", "-auto-approve", "-refresh=false"];
        return outputOf(tofu, [...(isPreview(phase) ? ["plan"] : writing), "-parallelism=64"], { cwd, env, onSpawn });
      },
      stateBytes: () => statSync(join(cwd, "terraform.tfstate")).size,
    };
  },
};

/** The server's share of the floor: a request for each ConfigMap, or one list for the no-op, from a running process. */
export const rawRequests: Contender = {
  name: "raw requests",
  async enter({ cluster, server, token }) {
    const ca = readFileSync(cluster.caFile, "utf8");
    let declared: any[] = [];
    return {
      declare: (objects) => void (declared = objects),
      async perform(phase) {
        const api = apiOf(server, ca, token);
        const query = `?fieldManager=raw${isPreview(phase) ? "&dryRun=All" : ""}`;
        const collection = `/api/v1/namespaces/${declared[0].metadata.namespace}/configmaps`;
        if (phase === "no-op preview") return api.send("GET", collection).finally(api.close);
        const requests = declared.map((object) => {
          const path = `${collection}/${object.metadata.name}`;
          if (phase === "destroy") return api.send("DELETE", path);
          return api.send("PATCH", path + query, object, "application/apply-patch+yaml");
        });
        await Promise.all(requests).finally(api.close);
      },
    };
  },
};
