import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import markdown from "markdown-it";
import { globSync } from "tinyglobby";
import { checkout } from "../harness";
import { typecheck } from "../harness/fixtures/typecheck";

describe("the manual", () => {
  it("has only TypeScript blocks that compile against the built package", () => {
    const pages = globSync(["*.md", "docs/**/*.md"], { cwd: checkout });
    const blocks = pages.flatMap((page) =>
      markdown()
        .parse(readFileSync(join(checkout, page), "utf8"), {})
        .filter(({ type, info }) => type === "fence" && /^(ts|typescript)\b/.test(info))
        .map(({ content, map }) => [`${page.replaceAll("/", "-")}-line-${map![0] + 1}.ts`, `${content}export {};`]),
    );
    assert.ok(blocks.length > 0);
    assert.deepEqual(typecheck(Object.fromEntries(blocks)), []);
  });
});
