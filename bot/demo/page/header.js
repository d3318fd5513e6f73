// The buttons that start a game, and the choice of language.

import { element, patchChildren } from "./dom.js";

const dialog = document.querySelector("#confirm");

export function drawHeader({ games, languages, language, server_language, home }) {
  const start = ({ mode, tint, icon, title }) => ({
    class: "start",
    style: `--tint: #${tint.toString(16).padStart(6, "0")}`,
    "aria-label": `${icon} Play ${title}`,
    "data-key": mode,
    "data-do": "play",
    "data-mode": mode,
  });
  patchChildren(document.querySelector("nav"), [
    element("button", { class: "start", "data-key": "menu", "data-do": "type", "data-text": "/uno play" }, "/uno play"),
    ...games.map((game) => element("button", start(game), `${game.icon} ${game.title.replace("UNO ", "")}`)),
    element("button", { class: "start", "data-key": "tournament", "data-do": "tournament" }, "🏟️ Tournament"),
    element("button", { class: "start", "data-key": "chat", "data-do": "chat" }, "👥 Group chat"),
  ]);
  drawLanguages(languages, language, server_language);
  Object.assign(document.querySelector("#home"), { hidden: !home }).dataset.channel = home;
}

/** A typed command can set the server's language apart from the visitor's, and then both are named. */
function drawLanguages(languages, own, server) {
  const select = document.querySelector("#language");
  const options = Object.entries(languages).map(([value, name]) => element("option", { value, "data-key": value }, name));
  if (own !== server) options.push(element("option", { value: "", disabled: true }, `${languages[server]} / ${languages[own]}`));
  patchChildren(select, options);
  select.value = own === server ? own : "";
}

export function agreedToEnd() {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "end"), { once: true }));
}
