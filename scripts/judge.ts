// Vets the Go program in test/upstream/, and builds it into .engines/bin/judge.
import { BIN, go } from "./go.ts";

/** Karpenter needs a newer Go than most machines have. Any recent Go downloads this one as a module. */
const toolchain = { GOTOOLCHAIN: "go1.27.3" };

go(["-C", "test/upstream", "vet", "."], toolchain);
go(["-C", "test/upstream", "build", "-o", `${BIN}/judge`, "."], toolchain);
