// Invented posts about two invented airlines, the same on every run.

import { crc32 } from "node:zlib";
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

/** A function that picks one of some items, in the same way for the same seed. */
export function picker(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

/** A CSV with `id`, `airline`, `created_at` and `text`. `extra` texts are added at its end. */
export function airlines(count = 600, extra = []) {
  const pick = picker(7);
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

export const PICTURE = file("photo.png", [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]);
export const LEXICON = file("mine.csv", "word,polarity\nfrumious,negative\nbrillig,positive\n");

/** A zip of files from `file`, which are stored unpacked. */
export function zip(name, ...members) {
  const numbers = (size, ...values) => {
    const bytes = Buffer.alloc(size * values.length);
    for (const [at, value] of values.entries()) bytes.writeUIntLE(value, at * size, size);
    return bytes;
  };
  let [body, index] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const { name, buffer } of members) {
    const sizes = numbers(4, crc32(buffer), buffer.length, buffer.length);
    const facts = [numbers(2, 20, 0, 0, 0, 33), sizes, numbers(2, name.length, 0)];
    const place = [numbers(2, 0, 0, 0), numbers(4, 0, body.length), Buffer.from(name)];
    index = Buffer.concat([index, Buffer.from("PK\x01\x02\x14\0"), ...facts, ...place]);
    body = Buffer.concat([body, Buffer.from("PK\x03\x04"), ...facts, Buffer.from(name), buffer]);
  }
  const counts = numbers(2, 0, 0, members.length, members.length);
  const end = [Buffer.from("PK\x05\x06"), counts, numbers(4, index.length, body.length)];
  return file(name, Buffer.concat([body, index, ...end, numbers(2, 0)]));
}

const SUBJECTS = [
  ["login", "password", "code", "fingerprint", "username", "pin"],
  ["transfer", "payment", "receipt", "recipient", "amount", "fee"],
];

/**
 * A year's reviews of two invented banks' apps, with ratings. One in five is blame, but from July
 * on, all of Tern's reviews of transfers are.
 */
export function banks() {
  const pick = picker(11);
  const rows = Array.from({ length: 1440 }, (_, index) => {
    const [bank, words] = [index % 2 ? "Tern" : "Heron", pick(SUBJECTS)];
    const time = new Date(Date.UTC(2024, 0, 1, 1) + index * 6.1 * 3600e3);
    const isBroken = bank === "Tern" && words === SUBJECTS[1] && time.getUTCMonth() >= 6;
    const isBlame = pick([true, false, false, false, false]) || isBroken;
    const opinion = pick(
      isBlame ? ["awful", "terrible", "useless"] : ["great", "excellent", "superb"],
    );
    const text = `${bank}'s ${pick(words)} is ${opinion}, and so is the ${pick(words)} on ${pick(FILLER)} ${pick(FILLER)} ${pick(FILLER)}`;
    const rating = pick(isBlame ? [1, 2] : [4, 5]);
    return `${bank},${time.toISOString()},${rating},${pick(["phone", "tablet"])},"${text}"\n`;
  });
  return file("banks.csv", `bank,date,rating,device,text\n${rows.join("")}`);
}

/** Settings for `banks` with its two subjects as themes, so that no test rests on those found. */
export function bankSettings() {
  const themes = SUBJECTS.map((words) => ({ name: words[0], words }));
  const settings = { targets: { column: "bank" }, findings: { themes } };
  return file(
    "settings.json",
    JSON.stringify({ format: "sentiloom-settings", format_version: 1, version: "0.1.0", settings }),
  );
}

/** Posts on four invented films. "Scary" praises the two horror films, and blames the two comedies. */
export function films() {
  const pick = picker(5);
  const rows = Array.from({ length: 1600 }, (_, index) => {
    const film = ["Nightjar", "Hollowmere", "Picnickers", "Tomfoolery"][index % 4];
    const isPraise = pick([true, false]);
    const opinions = isPraise ? ["great", "excellent", "superb"] : ["awful", "terrible", "boring"];
    const isScary = isPraise === index % 4 < 2 && pick([true, false, false]);
    const filler = `${pick(FILLER)} ${pick(FILLER)} ${pick(FILLER)}`;
    return `${film},"${film} was ${pick(opinions)} and ${isScary ? "scary" : pick(opinions)}, ${filler}"\n`;
  });
  return file("films.csv", `film,text\n${rows.join("")}`);
}
