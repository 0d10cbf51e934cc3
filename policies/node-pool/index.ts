import unregisteredStartupTaintRedundant from "./unregistered-startup-taint-redundant/rule.ts";
import unregisteredTaintInNodepool from "./unregistered-taint-in-nodepool/rule.ts";

export default [unregisteredStartupTaintRedundant, unregisteredTaintInNodepool];
