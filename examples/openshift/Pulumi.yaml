name: openshift
description: A Project, and in it the objects of a Template with a generated password
runtime: nodejs
main: index.ts
