import { execFileSync } from "node:child_process";

/** A new self-signed certificate for this name, which is therefore its own authority. */
export function certificate(name: string, altName = `DNS:${name}`): { cert: string; key: string } {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 2 -subj /CN=${name} -addext subjectAltName=${altName}`;
  const pem = execFileSync("openssl", request.split(" "), { encoding: "utf8", stdio: "pipe" });
  const [key, cert] = pem.split(/(?=-----BEGIN CERTIFICATE)/);
  return { cert: cert!, key: key! };
}
