// The part of Discord's markdown that the bot writes.

import { relativeTime } from "./clock.js";
import { element } from "./dom.js";

const LINE_STYLES = { "#": "heading large", "##": "heading", "###": "heading small", "-#": "subtext" };
const BULLET = /^ *[-*] /;
const BREAK = /(?<!^> .*)\n|\n(?!> )/m; // but not between two lines of a quote

const SPANS = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/`([^`]+)`/y, ([, code]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*/y, ([, text], view) => element("strong", {}, spans(text, view))],
  [/\*(?!\s)((?:\\.|[^\\*])+)(?<!\s)\*/y, ([, text], view) => element("em", {}, spans(text, view))],
  [/<t:(\d+):R>/y, ([, moment]) => relativeTime(moment)],
  [/<t:(\d+):f>/y, ([, moment]) => new Date(moment * 1000).toLocaleString([], { dateStyle: "long", timeStyle: "short" })],
  [/<#(\d+)>/y, ([, id], view) => channelLink(id, view)],
  [/~~(.+?)~~/y, ([, text], view) => element("s", {}, spans(text, view))],
  [/<@!?(\d+)>/y, ([, id], view) => mention(`@${view.users[id] ?? "unknown"}`)],
  [/<a?:(\w+):(\d+)>/y, ([, name, id], view) => emoji({ name, id }, view)],
  [/[^][^\\`*<~]*/y, ([text]) => text],
];

export function markdown(text, view) {
  if (!text) return [];
  // A word alone after the opening fence names the code's language.
  const parts = text.split(/\n?```(?:\w+\n|\n)?([^]*?)\n?```\n?/);
  return parts.flatMap((part, index) => (index % 2 ? element("pre", {}, part) : blocks(part, view)));
}

function blocks(text, view) {
  const nodes = [];
  const lastOrNew = (tag) => {
    if (nodes.at(-1)?.localName !== tag) nodes.push(element(tag));
    return nodes.at(-1);
  };
  for (const line of text ? text.split(BREAK) : []) {
    if (line.startsWith("> ")) nodes.push(element("blockquote", {}, blocks(line.replace(/^> /gm, "") || " ", view)));
    else if (BULLET.test(line)) lastOrNew("ul").append(element("li", {}, drawLine(line.replace(BULLET, ""), view)));
    else nodes.push(drawLine(line, view));
  }
  return nodes;
}

function drawLine(line, view) {
  const [, mark, rest] = line.match(/^(#{1,3}|-#) (.+)/) ?? [];
  return element("div", { class: LINE_STYLES[mark] ?? "line" }, spans(rest ?? line, view));
}

function spans(text, view) {
  const nodes = [];
  for (let position = 0; position < text.length; ) {
    for (const [pattern, draw] of SPANS) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (match) {
        position += match[0].length;
        nodes.push(draw(match, view));
        break;
      }
    }
  }
  return nodes;
}

export function emoji({ name, id }, view) {
  if (!id) return name;
  // The words beside a picture always name it, so it has no text of its own.
  return view.emojis[id] ? element("img", { class: "emoji", src: view.emojis[id], alt: "" }) : `:${name}:`;
}

function channelLink(id, view) {
  return element("a", { class: "mention", "data-do": "visit", "data-channel": id }, `#${view.channels[id] ?? "unknown"}`);
}

export function mention(text) {
  return element("span", { class: "mention" }, text);
}
