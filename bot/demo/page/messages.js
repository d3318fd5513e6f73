// Draws a message. Whatever can be clicked carries its deed in `data-` attributes.

import { drawComponents } from "./components.js";
import { element } from "./dom.js";
import { markdown, mention } from "./markdown.js";

export function drawMessage(message, language, view) {
  const { id, command, ephemeral, content, components, reactions } = message;
  const avatar = element("img", { src: "/icon.svg", alt: "" });
  return element(
    "article",
    { class: ephemeral ? "ephemeral" : undefined, lang: language.replace("_", "-"), "data-key": id },
    command && element("div", { class: "origin", lang: "en" }, `${view.me} used `, mention(`/${command}`)),
    element("div", { class: "author" }, avatar, message.author, element("small", {}, "APP")),
    content && element("div", { class: "content" }, markdown(content, view)),
    components.length > 0 && element("div", { class: "components" }, drawComponents(components, message, view)),
    reactions.length > 0 && element("div", { class: "reactions" }, reactions.map((each) => drawReaction(each, id))),
    ephemeral && drawDismissal(id),
  );
}

function drawReaction({ emoji, count, mine }, message) {
  const deed = { "data-do": "react", "data-message": message, "data-emoji": emoji };
  return element("button", { "data-key": emoji, "aria-pressed": String(mine), ...deed }, `${emoji} ${count}`);
}

function drawDismissal(message) {
  const button = element("button", { "data-do": "dismiss", "data-message": message }, "Dismiss message");
  return element("div", { class: "private", lang: "en" }, "Only you can see this · ", button);
}
