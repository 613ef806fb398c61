import assert from "node:assert/strict";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { diffLines } from "../../sdk/cli/review/diff";
import { COMMENT_LIMIT, renderMarkdown } from "../../sdk/cli/review/markdown";
import { change, object, report, reviewOf, step, urnOf } from "../harness/fixtures/review";

const render = (objects: any[], more: any = {}, limit?: number) =>
  renderMarkdown(reviewOf({ reports: [report(objects, { unchanged: 7 })], ...more }), limit);
const many = (count: number, make: (name: string) => any) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));
const rejected = (reason: string) => ({ verdict: { status: "rejected", reason } });
const deployment = { apiVersion: "apps/v1", kind: "Deployment" };

describe("the Markdown review", () => {
  it("gives the verdict in one line, and then the riskiest first", () => {
    const text = render([
      object("new", "create"),
      object("web", "update", { ...deployment, wait: "its rollout", changes: [change("spec.template.a", 1, 2)] }),
      object("edited", "update", { changes: [change("data.a", "1", "2", { drift: { manager: "kubectl-edit" } })] }),
      object("job", "replace", { forcedBy: ["spec.selector"] }),
      object("a", "delete", { verdict: { status: "unverified", reason: "no right" } }),
      object("z", "delete", { kind: "Namespace", namespace: undefined }),
    ]);
    assert.equal(
      text.split("\n")[0],
      "⚠️ **2 to delete, 1 to replace, 2 to update, 1 to create** · 1 drifted, 1 unverified · 7 unchanged · " +
        "stack `shop/prod` · cluster `https://cluster.example`",
    );
    const inOrder = [
      "Namespace `z` · ⚠️ **everything in this Namespace is deleted with it**",
      "`shop/a` · **unverified**: no right",
      "`shop/job` · forced by `spec.selector`",
      "`shop/edited` · changed by `kubectl-edit`",
      "`shop/web` · **pods restart** · verified · waits for its rollout",
      "<details><summary><b>Create \\(1\\)",
    ];
    assert.match(text, new RegExp(inOrder.join(".+").replaceAll("*", "\\*"), "s"));
  });

  it("never lets a failure look like no changes", () => {
    assert.match(render([]), /^✅ \*\*No changes\*\* · 7 unchanged[^\n]*\n$/);
    for (const objects of [[], [object("a", "create", rejected("no"))]]) {
      assert.match(render(objects, { succeeded: false }), /^❌ .*deletions may be missing/s);
    }
  });

  it("shows a change that many objects share once", () => {
    const text = render(many(9, (name) => object(name, "update", { changes: [change("data.version", "1", "2")] })));
    assert.deepEqual([text.match(/data\.version/g)!.length, text.match(/`shop\/n\d`/g)!.length], [1, 9]);
  });

  it("keeps the gravest widening of access in view, and folds the rest", () => {
    const role = (name: string, ...resources: string[]) =>
      object(name, "create", {
        ...{ apiVersion: "rbac.authorization.k8s.io/v1", kind: "Role" },
        changes: [
          change(
            "rules",
            undefined,
            resources.map((resource) => ({ verbs: ["get"], resources: [resource] })),
          ),
        ],
      });
    const text = render([
      ...many(9, (name) => role(name, "pods")),
      role("y", "secrets"),
      role("z", "pods", "events", "*"),
    ]);
    assert.match(text, /Wider access \(11\)\n\n- Role `shop\/z` · allows get on `\*`;.*\n- Role `shop\/y`/);
    assert.match(text, /<summary>5 more</);
  });

  describe("when it is too long", () => {
    const update = (name: string) => object(name, "update", { changes: [change("data.a", name, name.repeat(30))] });

    it("cuts creations before diffs, and says so", () => {
      const objects = [...many(20, update), ...many(3000, (name) => object(`${name}-new`, "create"))];
      const text = render(objects);
      assert.equal(text.match(/```diff/g)!.length, 20);
      const omitted = Number(/_Cut to fit: (\d+) not listed\._/.exec(text)![1]);
      assert.equal(omitted + text.match(/-new`/g)!.length, 3000);
      assert.equal(render(objects, {}, Infinity).match(/-new`/g)!.length, 3000);
    });

    it("keeps a deletion in a flood of rejections", () => {
      const text = render([
        ...many(5000, (name) => object(name, "create", rejected("no ".repeat(99)))),
        object("zz", "delete"),
      ]);
      assert.match(text, /This report was cut.*`shop\/zz`/s);
    });

    it("always fits", () => {
      const batch = fc.tuple(fc.constantFrom("create", "update", "replace", "delete", "run"), fc.nat(600), fc.nat(900));
      const property = fc.property(fc.array(batch, { maxLength: 5 }), (batches) => {
        const objects = batches.flatMap(([action, count, size]) =>
          many(count, (name) =>
            object(name + "\0".repeat(size % 80), action, { changes: [change("a", 1, name + "x".repeat(size))] }),
          ),
        );
        assert.ok(render(objects).length <= COMMENT_LIMIT);
      });
      fc.assert(property, { seed: 8, numRuns: 25 });
    });
  });

  it("keeps text from manifests and servers in its place", () => {
    const parser = new MarkdownIt({ html: true, linkify: true });
    const pieces = [
      "`",
      "``",
      "```",
      "`".repeat(300),
      "~~~",
      "\n",
      "\n\n",
      "\r",
      "\u2028",
      "\u202e",
      " ",
      "    ",
      "\\",
      "|",
      "*",
      "_",
    ];
    pieces.push(
      "</details>",
      "<img src=x>",
      "<!--",
      "@team",
      "#1",
      "[a](b)",
      "![",
      "http://a.example",
      "www.a.example",
    );
    pieces.push("# ", "1. ", "- ", "> ", "&#64;", ":tada:", "$", "/merge", "word", ".", "(");
    const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(""));

    function reportWith(text: (index: number) => string) {
      const changes = [
        change(text(0), text(1), { [text(2)]: text(3) }, { drift: { manager: text(4) || "a" } }),
        { path: "b", after: text(5) },
      ];
      const named = { kind: text(0), namespace: text(1), notes: [text(2)], warnings: [text(3)], wait: text(4) || "a" };
      const objects = [
        object(text(2), "replace", {
          ...named,
          changes,
          forcedBy: [text(5)],
          verdict: { status: "unverified", reason: text(0) },
        }),
        object(text(3), "create", { ...named, changes: [change("spec.hostPath.path", undefined, text(1))] }),
        object(text(4), "create", rejected(text(5))),
        ...many(4, (name) => object(name + text(0), "update", { changes: [change("a", text(1), text(2))] })),
      ];
      const reports = [
        report(objects, { urn: urnOf(text(0)), cluster: `a${text(1)}`, errors: [text(2)], notes: [text(3)] }),
      ];
      return renderMarkdown(reviewOf({ reports, steps: [step("create", urnOf(text(4), `a:b:${text(5)}`))] }));
    }
    const blocksOf = (markdown: string) =>
      parser.parse(markdown, {}).map(({ type, level, content }) => [type, level, type === "html_block" ? content : ""]);
    const harmless = blocksOf(reportWith((index) => `text${index}`));

    const property = fc.property(fc.array(hostile, { minLength: 6, maxLength: 6 }), (texts) => {
      const markdown = reportWith((index) => texts[index]);
      assert.deepEqual(blocksOf(markdown), harmless);
      assert.doesNotMatch(markdown, /^\/|[\r\u2028\u202e]/m);
      for (const { type, content } of parser.parse(markdown, {}).flatMap(({ children }) => children ?? [])) {
        assert.match(type, /^(text|code_inline|strong_open|strong_close)$/);
        if (type === "text") assert.doesNotMatch(content, /[@#<>`$[\\|~*_/]|:tada:|www\./);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 400 });
  });
});

describe("a diff block", () => {
  it("shows only the changed lines of a file", () => {
    const file = many(50, (name) => name).join("\n");
    assert.deepEqual(diffLines(change("data.conf", file, file.replace("n20", "new"))), [
      ...["# data.conf", "  n18", "  n19", "- n20", "+ new", "  n21", "  n22"],
    ]);
  });

  it("shows that a secret changes", () => {
    assert.deepEqual(diffLines({ path: "data.a", before: "[secret]", after: "[secret]" }), [
      "# data.a",
      "- [secret]",
      "+ [secret]",
    ]);
  });

  it("starts a long line near its difference", () => {
    const [, old, next] = diffLines(change("a", `${"x".repeat(999)}old`, `${"x".repeat(999)}new`));
    assert.match(`${old}\n${next}`, /^- …x{60}old"\n\+ …x{60}new"$/);
  });
});
