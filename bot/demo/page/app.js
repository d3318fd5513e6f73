// Wires the page together: what the server sends is drawn, and what is clicked is sent.

import { setClock, setLanguage } from "./clock.js";
import { setUpComposer } from "./composer.js";
import { patchChildren } from "./dom.js";
import { agreedToEnd, drawHeader } from "./header.js";
import { connect } from "./link.js";
import { drawMessage } from "./messages.js";
import { forgetLostSelect, setUpSelects } from "./select.js";

const PANES = ["channel", "dm"];
const preloaded = new Map();
let view = { commands: [], channel: [], dm: [] };
let unanswered = 0;

const send = connect({
  onOnline: (online) => (document.querySelector("#offline").hidden = online),
  onNews(news) {
    setClock(news.now);
    if (news.view) {
      show(news.view);
      document.body.dataset.revision = news.revision;
    }
  },
});

function show(next) {
  const before = view;
  view = next;
  document.querySelector("#place").textContent = view.place;
  document.querySelector("#channel h2 i").textContent = view.in_chat ? "👥" : "#";
  document.querySelector("#channel h2 span").textContent = view.in_chat
    ? "A group DM, which the bot is not in"
    : "The channel, where everyone sees the board";
  setLanguage(view.language);
  drawHeader(view);
  drawMessages();
  for (const name of PANES) {
    const pane = document.getElementById(name);
    if (newest(view[name]) > newest(before[name])) {
      const scroller = pane.querySelector(".scroller");
      scroller.scrollTop = 0; // it counts from the bottom
      // A ping must not pull a phone away from the hand.
      if (name === "dm" || !view.playing || view.place !== before.place || view[name].at(-1).ephemeral) {
        for (const part of [pane, scroller]) part.scrollIntoView({ block: "nearest" }); // the pane may not all fit
      }
    }
  }
  // A card must not be blank for the first moments of a four-second turn.
  for (const src of Object.values(view.emojis)) {
    if (!preloaded.has(src)) preloaded.set(src, Object.assign(new Image(), { src }));
  }
}

function drawMessages() {
  for (const name of PANES) {
    const language = ({ ephemeral }) => (name === "dm" || ephemeral ? view.language : view.server_language);
    patchChildren(
      document.querySelector(`#${name} .messages`),
      view[name].map((message) => drawMessage(message, language(message), view)),
    );
  }
  forgetLostSelect();
}

function newest(messages) {
  return BigInt(messages.at(-1)?.id ?? 0);
}

async function act(deed) {
  document.body.ariaBusy = ++unanswered > 0;
  const mistake = await send(deed);
  document.body.ariaBusy = --unanswered > 0;
  return mistake;
}

document.addEventListener("click", async ({ target, detail }) => {
  const deed = { ...target.closest("[data-do]")?.dataset };
  const starts = deed.do === "play" || deed.do === "tournament";
  if (starts && (detail > 1 || (view.playing && !(await agreedToEnd())))) return;
  if (deed.do) act(deed);
});

document.querySelector("#language").addEventListener("change", ({ target }) => act({ do: "speak", language: target.value }));

setUpSelects({ redraw: drawMessages, send: act });
setUpComposer({ commands: () => view.commands, send: (text) => act({ do: "type", text }) });
