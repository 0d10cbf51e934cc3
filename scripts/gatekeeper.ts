// Installs gator, Gatekeeper's controller and its CRDs into .engines/, unless they are there already.
// Only the thorough tests and the benchmark need them.
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { BIN, go } from "./go.ts";

const MODULE = "github.com/open-policy-agent/gatekeeper/v3";
const VERSION = "v3.21.1";

const crds = resolve(".engines/share/gatekeeper");

const isInstalled = (program: string): boolean =>
  existsSync(join(BIN, program)) && go(["version", "-m", join(BIN, program)]).includes(`${MODULE}\t${VERSION}\t`);

function install(): void {
  console.log(`Installing Gatekeeper ${VERSION} with go.`);
  const { Dir } = JSON.parse(go(["mod", "download", "-json", `${MODULE}@${VERSION}`])) as { Dir: string };
  const source = join(Dir, "charts/gatekeeper/crds");
  mkdirSync(crds, { recursive: true });
  for (const name of readdirSync(source)) {
    copyFileSync(join(source, name), join(crds, name));
    // Go keeps its modules read-only, and the next install must be able to replace the copy.
    chmodSync(join(crds, name), 0o644);
  }
  go(["install", `${MODULE}@${VERSION}`, `${MODULE}/cmd/gator@${VERSION}`]);
}

if (!existsSync(crds) || !["gator", "gatekeeper"].every(isInstalled)) install();
