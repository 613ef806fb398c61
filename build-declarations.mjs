// One file with the declarations that the public entry reaches, and no others. Every preview of a TypeScript program reads it.
import { writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";

const output = { noBanner: true, inlineDeclareGlobals: true, exportReferencedTypes: false };
const [declarations] = generateDtsBundle([{ filePath: "sdk/index.ts", output }], {
  preferredConfigPath: "tsconfig.declarations.json",
});
writeFileSync("dist/index.d.ts", declarations);
