#!/usr/bin/env node
// Stands in for pulumi-resource-pulumi-nodejs: runs the dynamic provider host of the project's own SDK.
require("./follow-parent");
require(require.resolve("@pulumi/pulumi/cmd/dynamic-provider", { paths: [process.cwd()] }));
