import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { load } from "js-yaml";
import { renderMarkdown } from "../../sdk/cli/review/markdown";
import { checkout, outputOf, run, scratchDir, toolPath } from "../harness";
import { object, report, reviewOf } from "../harness/fixtures/review";

const example = (name: string) => join(checkout, "examples/ci", name);
const parsed = (name: string): any => load(readFileSync(example(name), "utf8"));

/** Stands in for `gh api` and `glab api`, and keeps the comments in a file. */
const platformCli = `#!/usr/bin/env node
const fs = require("node:fs"), args = process.argv.slice(2), comments = JSON.parse(fs.readFileSync(process.env.COMMENTS));
const method = args.includes("--method") && args[args.indexOf("--method") + 1];
const body = method && fs.readFileSync(args.at(-1).replace("body=@", ""), "utf8");
if (args[1] === "user") console.log('{"id":1}');
else if (!method) console.log(JSON.stringify(comments.slice(0, 1)) + JSON.stringify(comments.slice(1)));
else if (method === "POST") comments.push({ id: comments.length, body, user: { login: "github-actions[bot]" }, author: { id: 1 } });
else comments[args.at(-3).split("/").at(-1)].body = body;
fs.writeFileSync(process.env.COMMENTS, JSON.stringify(comments));
`;

describe("the CI examples", () => {
  it("pass actionlint", async () => {
    const { code, output } = await run(await toolPath("actionlint"), [example("github-actions.yml")]);
    assert.equal(code, 0, output);
  });

  const platforms = {
    gh: { script: parsed("github-actions.yml").jobs.review.steps.at(-1).run, folder: () => "." },
    glab: { script: parsed("gitlab-ci.yml").comment.script[0], folder: (project: string) => `reviews/${project}/prod` },
  };
  for (const [cli, { script, folder }] of Object.entries(platforms)) {
    it(`keep one comment per project and stack through ${cli}`, async () => {
      const bin = scratchDir("bin");
      const COMMENTS = join(bin, "comments.json");
      const imitation = {
        id: 0,
        body: "<!-- pulumi-kube review: a prod -->",
        user: { login: "other" },
        author: { id: 2 },
      };
      writeFileSync(COMMENTS, JSON.stringify([imitation]));
      writeFileSync(join(bin, cli), platformCli, { mode: 0o755 });

      /** Gives the verdict of each comment of the job's own. Without `objects`, the job wrote no report. */
      async function push(PROJECT: string, objects?: unknown[]) {
        const cwd = scratchDir("job");
        mkdirSync(join(cwd, folder(PROJECT)), { recursive: true });
        if (objects)
          writeFileSync(
            join(cwd, folder(PROJECT), "review.md"),
            renderMarkdown(reviewOf({ reports: [report(objects)] })),
          );
        const env = { PATH: bin + delimiter + process.env.PATH, COMMENTS, PROJECT, STACK: "prod" };
        await outputOf("bash", ["-eo", "pipefail", "-c", script], { cwd, env });
        const [first, ...comments] = JSON.parse(readFileSync(COMMENTS, "utf8"));
        assert.deepEqual(first, imitation);
        return comments.map(({ body }: any) => /\*\*(.*?)\*\*/.exec(body)![1]);
      }

      assert.deepEqual(await push("a", []), []);
      assert.deepEqual(await push("a", [object("x", "delete")]), ["1 to delete"]);
      assert.deepEqual(await push("b", [object("x", "create")]), ["1 to delete", "1 to create"]);
      assert.deepEqual(await push("a", []), ["No changes", "1 to create"]);
      assert.deepEqual(await push("b"), ["No changes", "The review did not run"]);
    });
  }
});
