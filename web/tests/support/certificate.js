// A throwaway certificate for 127.0.0.1.

import { execFileSync } from "node:child_process";
import { createHash, createPublicKey } from "node:crypto";

const REQUEST =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 1 " +
  "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";

/** The key, then the certificate. */
export const PEM = execFileSync("openssl", REQUEST.split(" "), { stdio: "pipe" });

/** By this, Chromium is told to trust that key and no other. */
export const FINGERPRINT = createHash("sha256")
  .update(createPublicKey(PEM).export({ type: "spki", format: "der" }))
  .digest("base64");
