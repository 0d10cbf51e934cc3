export const IMPORTS = `import { all, any, not, choose, either, kind, model, native, oneOrMore, related, repeat, rule, text, withFields } from "karplint"; import { nodeClass, nodePool, workload } from "karplint/resources";`;

/** A rule file whose `when` is on line 3. Later fields win over the sound ones. */
export function ruleFile(id: string, when: string, fields = "") {
  return `${IMPORTS}
export default rule({ id: "${id}", severity: "error", summary: "A fault", message: "It fails.", remedy: "Mend it.", on: nodePool,
  when: ${when},
  ${fields} });
`;
}

export const CONFIG = { "karplint.yaml": "ruleFiles: [rules/*.ts]\n" };

export const pool = (name = "pool", taint = "gpu", annotations = "{}") => `apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: ${name}
  annotations: ${annotations}
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements: []
      taints: [{ key: ${taint}, effect: NoSchedule }]
`;

export const HAS_GPU = `({ taints }) => taints.some(({ key }) => key.equals("gpu"))`;
