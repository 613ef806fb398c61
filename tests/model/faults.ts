// What goes wrong in a run, at the first write to one object.
import type { ChildProcess } from "node:child_process";
import type { Proxy } from "../harness";

export const FAULTS = ["refused write", "refused write", "lost reply", "Ctrl-C", "kill"] as const;

export interface Fault {
  type: (typeof FAULTS)[number];
  victim: string;
  /** From the write to the signal. */
  delayMs: number;
}

// Unlike a 500, this is not retried, so the run fails at once.
const DENIAL = { kind: "Status", status: "Failure", code: 403, reason: "Forbidden", message: "denied by the test" };

export function inject(proxy: Proxy, fault: Fault | undefined) {
  let pulumi: ChildProcess;
  let happened = false;
  const undo = proxy.intercept(({ method, url }, response, forward) => {
    const [path, query = ""] = url!.split("?");
    if (!fault || method === "GET" || query.includes("dryRun") || !path.endsWith(`/${fault.victim}`)) return forward();
    const first = !happened;
    happened = true;
    if (fault.type === "refused write")
      return void response.writeHead(403, { "content-type": "application/json" }).end(JSON.stringify(DENIAL));
    if (!first) return forward();
    if (fault.type === "lost reply") return forward({ onReply: () => response.destroy() });
    forward();
    setTimeout(() => pulumi.kill(fault.type === "kill" ? "SIGKILL" : "SIGINT"), fault.delayMs);
  });
  return { undo, onSpawn: (child: ChildProcess) => void (pulumi = child), happened: () => happened };
}
