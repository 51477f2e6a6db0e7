// Invented posts about two invented airlines, the same on every run.

import { file } from "./harness.js";

const PRAISE = [
  "great crew",
  "excellent service",
  "lovely flight",
  "thanks so much",
  "wonderful staff",
];
const BLAME = ["terrible service", "rude agent", "awful delay", "worst trip", "horrible seats"];
const WITH_PRAISE = ["extra legroom", "free upgrade", "warm cookies"];
const WITH_BLAME = ["still on hold", "sitting on the tarmac", "waiting at the carousel"];
const FILLER = `monday tuesday friday sunday morning evening window aisle terminal connection family
  colleague conference weekend ticket luggage passport coffee magazine laptop runway shuttle`.split(
  /\s+/,
);

/** A CSV with `id`, `airline`, `created_at` and `text`. `extra` texts are added at its end. */
export function airlines(count = 600, extra = []) {
  let state = 7;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const post = (airline) => {
    const happy = pick(airline === "Zephyr" ? [true, true, false] : [true, false, false, false]);
    const [own, other, cues] = happy ? [PRAISE, BLAME, WITH_PRAISE] : [BLAME, PRAISE, WITH_BLAME];
    const filler = () => `${pick(FILLER)} ${pick(FILLER)} ${pick(FILLER)}`;
    const opening = pick([true, false, false, false, false])
      ? `${pick(other)} but`
      : `${filler()},`;
    return `@${airline} ${opening} ${pick(own)}, ${pick(cues)}, ${pick(own)}. ${filler()}`;
  };
  const rows = Array.from({ length: count + extra.length }, (_, index) => {
    const airline = index % 2 ? "Zephyr" : "Borealis";
    const time = new Date(Date.UTC(2024, 2, 1 + (index % 20), 12)).toISOString();
    const text = extra[index - count] ?? post(airline);
    return `p${index},${airline},${time},"${text.replaceAll('"', '""')}"\n`;
  });
  return file("airlines.csv", `id,airline,created_at,text\n${rows.join("")}`);
}
