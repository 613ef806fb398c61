name: quick-start
description: A Namespace, a CRD with an instance, a ConfigMap, a Deployment and a Service
runtime: nodejs
main: examples/quick-start/index.ts
