// Relative times. They go by the bot's clock, which the server sends as it ticks.

import { element } from "./dom.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const HURRY = 3;
let phrases = new Intl.RelativeTimeFormat("en");
let now = 0;

export function setClock(seconds) {
  now = seconds;
  document.querySelectorAll("time").forEach(show);
}

export function setLanguage(code) {
  phrases = new Intl.RelativeTimeFormat(code.replace("_", "-"));
}

export function relativeTime(moment) {
  return show(element("time", { "data-moment": moment }));
}

function show(node) {
  const left = node.dataset.moment - now;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(left) >= length) ?? [];
  const text = unit ? phrases.format(Math.round(left / length), unit) : "now";
  if (node.textContent !== text) node.textContent = text;
  node.toggleAttribute("data-hurry", left >= 0 && left <= HURRY);
  return node;
}
