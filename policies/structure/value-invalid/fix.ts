import { replacing } from "../../lib/fixes/edit.ts";
import { modelAt } from "../../lib/fixes/model.ts";

const DURATIONS = ["expireAfter", "consolidateAfter", "terminationGracePeriod", "duration"];
const bare = (word: string): string => word.toLowerCase().replace(/[-_ ]/g, "");

/** A choice in the wrong case or under its v1beta1 name, and a duration in days. */
export default replacing((text, site) => {
  if (DURATIONS.includes(String(site.path.at(-1)))) {
    return text.replace(/^never$/i, "Never").replace(/^(\d{1,6})d$/, (_, days: string) => `${Number(days) * 24}h`);
  }
  const model = modelAt(site, site.path);
  const choices = model?.type === "string" ? (model.enum ?? []) : [];
  const meant = text === "WhenUnderutilized" ? "WhenEmptyOrUnderutilized" : text;
  return choices.find((choice) => bare(choice) === bare(meant));
});
