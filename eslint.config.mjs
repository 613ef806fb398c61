import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

// A layer may import only from those after it.
const layers = [
  ...["pulumi", "operations", "sources", "sets", "reads", "run", "plan", "state"],
  ...["deletion", "report", "wait", "cluster", "secrets", "kinds", "options", "object"],
];

const layerRules = layers.map((layer, index) => ({
  files: [`provider/${layer}/**`],
  rules: {
    "@typescript-eslint/no-restricted-imports": [
      "error",
      {
        patterns: [
          { regex: `^(\\.\\./)+(${["sdk", ...layers.slice(0, index)].join("|")})/`, message: "Imports point down." },
          ...(index > 0
            ? [{ group: ["@pulumi/*"], allowTypeImports: true, message: "Only pulumi/ runs Pulumi." }]
            : []),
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
    files: ["provider/**", "sdk/**"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // A field of an object of any kind has no known type, and is turned into text on purpose.
      "@typescript-eslint/no-base-to-string": "off",
      "@typescript-eslint/restrict-template-expressions": "off",
      // Pulumi's interfaces ask for promises, whether or not there is anything to await.
      "@typescript-eslint/require-await": "off",
    },
  },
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
