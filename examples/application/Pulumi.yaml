name: application
description: A shop made of a folder of YAML, a Helm chart and a kustomization
runtime: nodejs
main: index.ts
