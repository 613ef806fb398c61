import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

// A layer may import only from those after it.
const layers = [
  "lifecycle",
  "foreign",
  "read",
  "converge",
  "plan",
  "apply",
  "source",
  "readiness",
  "openshift",
  "discovery",
  "client",
  "manifest",
];

const layerRules = layers.map((layer, index) => ({
  files: [`provider/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            group: ["**/sdk/**", ...layers.slice(0, index).map((above) => `../${above}/*`)],
            message: "Imports point down.",
          },
          ...(layer === "lifecycle" ? [] : [{ group: ["@pulumi/*"], message: "Only lifecycle/ knows Pulumi." }]),
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ["dist", "**/*.generated.*"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["provider/**", "sdk/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["tests/**"],
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-require-imports": "off" },
  },
  layerRules,
);
