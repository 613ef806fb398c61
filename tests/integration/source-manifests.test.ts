import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { UNKNOWN } from "../../provider/object/declared";
import { loadManifests, manifestsSource } from "../../provider/sources/manifests/manifests-source";
import { checkout, listen, outputOf } from "../harness";
import { certificateAuthority, servingCertificate } from "../harness/cluster/certificates";
import { folderWith, withEnv } from "../harness/fixtures/folder";
import { loadSource } from "../harness/pulumi/in-process";

const object = (name: string, labels?: any) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name, labels } });
const text = (name: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\n`;
const names = async (source: any) =>
  (await loadSource(manifestsSource, source)).objects.map(({ object }) => object.metadata.name);

describe("loadManifests", () => {
  const dir = folderWith({
    "app/b.yml": text("b"),
    "app/a.yaml": text("a"),
    "app/c.json": JSON.stringify(object("c")),
    "app/README.md": "# words",
    "app/deep/d.yaml": text("d"),
    "[x].yaml": text("x"),
    "empty.yaml": "# nothing\n---\n",
    "bare/notes.txt": "",
    "utf16.yaml": Buffer.from(`\uFEFF${text("é")}`, "utf16le"),
    "latin1.yaml": Buffer.from(text("é"), "latin1"),
    "site/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n",
  });

  it("reads files, folders, globs, text and objects, in that order", async () => {
    assert.deepEqual(await names({ files: [`${dir}/app`] }), ["a", "b", "c"]);
    const files = [`${dir}/[x].yaml`, `${dir}/app/**/*.yaml`, `${dir}/utf16.yaml`];
    assert.deepEqual(await names({ files, yaml: text("t"), objects: [object("o")] }), [..."xadéto"]);
    assert.equal((await loadManifests({ files }))[1].origin, `${dir}/app/a.yaml:1`);
  });

  it("takes an empty list of objects beside another source", async () => {
    assert.equal((await loadManifests({ yaml: text("a"), objects: [] })).length, 1);
  });

  it("refuses any other source that is empty, even beside one that is not", async () => {
    const cases: [any, RegExp][] = [
      [{}, /give at least one of files, yaml and objects/],
      [{ files: [`${dir}/app`, `${dir}/*.yoml`] }, /no file matches .*\*\.yoml/],
      [{ files: [`${dir}/app`, `${dir}/empty.yaml`] }, /empty\.yaml holds no objects/],
      [{ files: [`${dir}/bare`] }, /has no \.yaml, \.yml or \.json file/],
      [{ files: [], yaml: text("a") }, /files holds no objects/],
      [{ yaml: "", objects: [object("a")] }, /yaml must be a string, but is empty/],
      [{ yaml: "---\n" }, /yaml holds no objects/],
      [{ objects: [{ kind: "List", items: [] }] }, /objects holds no objects/],
      [{ yaml: text("a"), labelSelector: "app=web" }, /"app=web" matches none of the 1 objects/],
      [{ yaml: text("a"), labelSelector: "" }, /labelSelector must be a string, but is empty/],
    ];
    for (const [source, message] of cases) await assert.rejects(loadSource(manifestsSource, source), message);
  });

  it("explains arguments and files that it cannot use", async () => {
    await assert.rejects(names({ files: "a.yaml" }), /files must be a list, but is a string/);
    await assert.rejects(names({ files: [1] }), /files\[0\] must be a path/);
    await assert.rejects(names({ files: [`${dir}/latin1.yaml`] }), /latin1\.yaml is not valid UTF-8/);
    await assert.rejects(names({ files: [`${dir}/site`] }), /give its folder to kube\.Kustomization/);
  });

  it("filters by label, keeping what may match once it is known", async () => {
    const objects = [object("a", { app: "web" }), object("b", { app: "db" }), object("c"), object("d", UNKNOWN)];
    assert.deepEqual(await names({ objects, labelSelector: "app=web" }), ["a", "d"]);
    assert.deepEqual(await names({ files: [UNKNOWN], yaml: UNKNOWN, objects: UNKNOWN }), Array(3).fill(UNKNOWN));
    assert.deepEqual(await names({ files: UNKNOWN }), [UNKNOWN]);
  });

  it("maps secret arguments to paths in the objects", async () => {
    const source = { files: [`${dir}/app/a.yaml`], yaml: text("t"), objects: [object("o"), object("p")] };
    const declared = await loadManifests(source, [["files", 0], ["yaml"], ["objects", 1, "data", "k"]]);
    assert.equal(declared[0].origin, "files[0]:1");
    assert.deepEqual(
      declared.map(({ secretPaths }) => secretPaths),
      [undefined, [[]], undefined, [["data", "k"]]],
    );
  });

  describe("from a URL", () => {
    const sha256 = createHash("sha256").update(text("remote")).digest("hex");
    let plain: string, secure: string, caFile: string;
    const servers: any[] = [];
    const serve = (request: any, response: any) => {
      const path = request.url.split("?")[0];
      const location = { "/moved": "/app.yaml", "/loop": "/loop", "/downgrade": `${plain}/app.yaml` }[path as string];
      if (location) response.writeHead(302, { location }).end();
      else if (path === "/page") response.writeHead(200, { "content-type": "text/html" }).end("<html>");
      else response.writeHead(path === "/app.yaml" ? 200 : 404).end(text("remote"));
    };

    before(async () => {
      const ca = await certificateAuthority();
      caFile = ca.certFile;
      servers.push(
        await listen(createServer(serve)),
        await listen(createTlsServer(await servingCertificate(ca), serve)),
      );
      [plain, secure] = [`http://127.0.0.1:${servers[0].port}`, `https://127.0.0.1:${servers[1].port}`];
    });
    after(() => Promise.all(servers.map((server) => server.stop())));

    it("follows redirects over https, but not to plain http", async () => {
      // Node reads extra authorities only as it starts.
      const script = `const { loadManifests } = require("./provider/sources/manifests/manifests-source");
        (async () => { for (const url of process.argv.slice(1))
          console.log(await loadManifests({ files: [url] }).then(([one]) => one.origin, (error) => error.message)) })()`;
      const args = ["-r", "tsx/cjs", "-e", script, `${secure}/moved?token=hunter2`, `${secure}/downgrade`];
      const env = { ...process.env, NODE_EXTRA_CA_CERTS: caFile };
      const [moved, downgraded] = (await outputOf(process.execPath, args, { cwd: checkout, env })).split("\n");
      assert.equal(moved, `${secure}/moved:1`);
      assert.match(downgraded, /redirects to a URL that is not https/);
    });

    it("checks the checksum", async () => {
      assert.deepEqual(await names({ files: [{ url: `${plain}/moved`, sha256: sha256.toUpperCase() }] }), ["remote"]);
      const url = `${plain}/app.yaml`;
      await assert.rejects(names({ files: [{ url, sha256: "0".repeat(64) }] }), RegExp(`has the sha256 ${sha256}`));
      await assert.rejects(names({ files: [{ url, sha256: "abc" }] }), /64 hexadecimal digits/);
      await assert.rejects(names({ files: [{ url, sha265: sha256 }] }), /sha265 is an unknown option/);
    });

    it("goes through the proxy in the environment", async () => {
      const targets: string[] = [];
      const proxy = await listen(
        createServer().on("connect", (request, socket) => {
          targets.push(request.url!);
          socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
        }),
      );
      servers.push(proxy);
      const load = () => assert.rejects(names({ files: [`${secure}/app.yaml`] }), /cannot download/);
      await withEnv({ HTTPS_PROXY: `http://127.0.0.1:${proxy.port}` }, load);
      assert.deepEqual(targets, [new URL(secure).host]);
    });

    it("says why a download failed, without the URL's credentials", async () => {
      const cases: [any, RegExp][] = [
        [`${plain}/app.yaml`, /is not https/],
        [`${secure}/app.yaml?token=hunter2`, /cannot download .*certificate/],
        [secure.replace("//", "//me:hunter2@"), /must not hold a user name or password/],
        [{ url: `${plain}/gone?token=hunter2`, sha256 }, /gone: HTTP 404/],
        [{ url: `${plain}/loop`, sha256 }, /more than 10 redirects/],
        [{ url: `${plain}/page`, sha256 }, /is a web page/],
      ];
      for (const [entry, message] of cases) {
        await assert.rejects(
          names({ files: [entry] }),
          (e: Error) => message.test(e.message) && !/hunter2/.test(e.message),
        );
      }
    });
  });
});
