import { splicing } from "../../lib/fixes/edit.ts";
import { UNREGISTERED_TAINT } from "../../lib/taints/keys.ts";
import { bootOf } from "../../lib/user-data/model.ts";

/** The finding is at the effect. Beside the right taint, the wrong one may have been meant for something else. */
export default splicing((text, offset, site) => {
  const [effect] = /^(?:Prefer)?NoSchedule\b/.exec(text.slice(offset)) ?? [];
  const { kubelets } = bootOf(site.object, site.cluster);
  const hasRightTaint = kubelets.some(({ taints }) =>
    taints.some((taint) => taint.key === UNREGISTERED_TAINT && taint.effect === "NoExecute"),
  );
  const isNamedTwice = text.replace(/(?<!\S)#.*/g, "").split(UNREGISTERED_TAINT).length > 2;
  const isSafe = effect !== undefined && !hasRightTaint && (kubelets.length > 0 || !isNamedTwice);
  return isSafe ? [{ start: offset, end: offset + effect.length, text: "NoExecute" }] : [];
});
