import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "../environment";
import { outputOf } from "../programs/processes";
import { toolPath } from "../programs/tools";

export interface Certificate {
  certFile: string;
  keyFile: string;
  cert: string;
  key: string;
}

async function issue(subject: string, extensions: string[], signer?: Certificate): Promise<Certificate> {
  const dir = scratchDir("cert");
  const [certFile, keyFile] = [join(dir, "tls.crt"), join(dir, "tls.key")];
  await outputOf(await toolPath("openssl"), [
    ...["req", "-x509", "-config", "/dev/null", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"],
    ...["-days", "7", "-subj", subject, "-out", certFile, "-keyout", keyFile],
    ...extensions.flatMap((extension) => ["-addext", extension]),
    ...(signer ? ["-CA", signer.certFile, "-CAkey", signer.keyFile] : []),
  ]);
  return { certFile, keyFile, cert: readFileSync(certFile, "utf8"), key: readFileSync(keyFile, "utf8") };
}

export function certificateAuthority(): Promise<Certificate> {
  return issue("/CN=test-ca", ["basicConstraints=critical,CA:TRUE", "keyUsage=critical,keyCertSign"]);
}

export function servingCertificate(
  ca: Certificate,
  names = "IP:127.0.0.1,DNS:localhost,DNS:kubernetes,DNS:kubernetes.default,DNS:kubernetes.default.svc",
): Promise<Certificate> {
  return issue("/CN=test-server", [`subjectAltName=${names}`, "extendedKeyUsage=serverAuth"], ca);
}

export function clientCertificate(ca: Certificate, user: string, groups: string[]): Promise<Certificate> {
  return issue(`/CN=${user}${groups.map((group) => `/O=${group}`).join("")}`, ["extendedKeyUsage=clientAuth"], ca);
}
