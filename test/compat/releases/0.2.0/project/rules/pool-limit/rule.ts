import { native, rule } from "karplint";
import { nodePool } from "karplint/resources";

export default rule({
  id: "pool-limit",
  summary: "A pool whose CPU is not capped as the platform team asks",
  on: nodePool,
  remedy: "Set limits.cpu to a multiple of 100.",
  cases: [
    {
      severity: "error",
      when: ({ limits }) => limits.get("cpu").isAbsent(),
      message: "This pool can grow without end.",
    },
    {
      id: "pool-limit-odd",
      severity: "warning",
      exactly: ({ limits }) =>
        native("a remainder", [limits.get("cpu").asQuantity()], ([cores]) => (Number(cores) % 100 === 0 ? [] : [{}])),
      message: "Quota is handed out in hundreds of cores.",
    },
  ],
});
