// Stands in for pulumi-language-nodejs where the CLI comes without it. It only starts the SDK's own program runner.
const { spawn } = require("node:child_process");
const { createRequire } = require("node:module");
const { join } = require("node:path");

const sdk = createRequire(require.resolve("@pulumi/pulumi/package.json"));
const grpc = sdk("@grpc/grpc-js");
const { LanguageRuntimeService } = sdk("./proto/language_grpc_pb");
const messages = sdk("./proto/language_pb");
const { PluginInfo } = sdk("./proto/plugin_pb");

const engine = process.argv.at(-1);
const errorAlreadyLogged = 32;

function run({ request }, reply) {
  const options = request.getInfo().getOptions()?.toJavaScript() ?? {};
  const flags = {
    monitor: request.getMonitorAddress(),
    engine,
    organization: request.getOrganization(),
    project: request.getProject(),
    "root-directory": request.getInfo().getRootDirectory(),
    stack: request.getStack(),
    pwd: request.getPwd(),
    parallel: request.getParallel(),
  };
  const args = [
    ...(options.nodeargs?.split(" ") ?? []),
    createRequire(join(flags.pwd, "index.js")).resolve("@pulumi/pulumi/cmd/run"),
    ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]),
    ...(request.getDryrun() ? ["--dry-run"] : []),
    request.getInfo().getEntryPoint(),
  ];
  const env = {
    ...process.env,
    PULUMI_CONFIG: JSON.stringify(Object.fromEntries(request.getConfigMap().toArray())),
    PULUMI_CONFIG_SECRET_KEYS: JSON.stringify(request.getConfigsecretkeysList()),
    PULUMI_NODEJS_TYPESCRIPT: String(options.typescript ?? true),
    PULUMI_NODEJS_TSCONFIG_PATH: options.tsconfig,
  };
  const program = spawn("node", args, { env, stdio: ["ignore", "inherit", "inherit"] });
  process.on("exit", () => program.kill("SIGKILL"));
  program.on("exit", (code, signal) => {
    const response = new messages.RunResponse();
    if (code === errorAlreadyLogged) response.setBail(true);
    else if (code !== 0) response.setError(`Program exited with non-zero exit code: ${code ?? signal}`);
    reply(null, response);
  });
}

const server = new grpc.Server();
server.addService(LanguageRuntimeService, {
  getPluginInfo: (_, reply) => reply(null, new PluginInfo()),
  getRequiredPlugins: (_, reply) => reply(null, new messages.GetRequiredPluginsResponse()),
  run,
});
server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  console.log(String(port));
});
require("./follow-parent");
