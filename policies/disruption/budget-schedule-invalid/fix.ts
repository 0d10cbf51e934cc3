import { replacing } from "../../lib/fixes/edit.ts";

function withSundayAsZero(days: string): string {
  if (/^[01]-7$/.test(days)) return "0-6";
  if (/^mon-sun$/i.test(days)) return "0-6";
  return days
    .replace(/^(6|sat)-(sun|[07])$/i, "$1,$2")
    .replace(/,7$/, ",0")
    .replace(/^(tue|wed|thu|fri)-sun$/i, "$1-sat,sun")
    .replace(/^([2-5])-[07]$/, "$1-6,0")
    .replace(/^7(-[0-6])?$/, "0$1");
}

export default replacing((schedule) =>
  schedule.replace(
    /^(\s*(?:\S+\s+){4})(\S+)(?=\s*$)/,
    (_, before: string, weekdays: string) => before + weekdays.split(",").map(withSundayAsZero).join(","),
  ),
);
