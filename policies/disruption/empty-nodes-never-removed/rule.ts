import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { provisioner } from "../../resources/index.ts";

export default rule({
  id: "empty-nodes-never-removed",
  severity: "info",
  summary: "A Provisioner that never scales down",
  on: provisioner,
  when: ({ spec }) => all(spec.ttlSecondsAfterEmpty.isAbsent(), not(spec.consolidation.enabled.equals(true))),
  at: ({ spec }) => spec.ttlSecondsAfterEmpty,
  message: "This Provisioner never removes its nodes, even when they are empty.",
  remedy: "Set consolidation.enabled: true, or ttlSecondsAfterEmpty.",
  details: `Both ways of scaling down are off unless a Provisioner asks for one. A NodePool consolidates by default.`,
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v0.31.0/pkg/apis/v1alpha5/provisioner.go"],
});
