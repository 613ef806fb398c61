// Pulumi starts each plugin in a process group of its own, where it would outlive a killed CLI.
const parent = process.ppid;
setInterval(() => process.ppid === parent || process.exit(1), 100).unref();
