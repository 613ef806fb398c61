name: shared-objects
description: Patches, scales, deletes and reads objects that the stack does not own
runtime: nodejs
main: index.ts
