#!/usr/bin/env node
// Stands in for pulumi-resource-pulumi-nodejs: runs the dynamic provider host of the project's own SDK.
//   TEST_HOST_OUTLIVES_CLI  leaves it to the package to end the host when the CLI is killed, as the real launcher does
if (!process.env.TEST_HOST_OUTLIVES_CLI) require("./follow-parent");
require(require.resolve("@pulumi/pulumi/cmd/dynamic-provider", { paths: [process.cwd()] }));
