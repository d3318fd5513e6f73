// Draws a message. Whatever can be clicked carries its deed in `data-` attributes.

import { element } from "./dom.js";
import { emoji, markdown, mention, spans } from "./markdown.js";

const BUTTON_STYLES = { 1: "primary", 2: "plain", 3: "success", 4: "danger" };
const EMOJI_URL = /^https:\/\/cdn\.discordapp\.com\/emojis\/(\d+)\.(?:png|gif)$/;

export function drawMessage(message, view) {
  const { id, command, ephemeral, reactions } = message;
  const avatar = element("img", { src: "/icon.svg", alt: "" });
  return element(
    "article",
    { class: ephemeral ? "ephemeral" : undefined, "data-key": id },
    command && element("div", { class: "origin" }, `${view.me} used `, mention(`/${command}`)),
    element("div", { class: "author" }, avatar, message.author, element("small", {}, "APP")),
    element("div", { class: "content" }, markdown(message.content, view)),
    message.files.map(drawFile),
    message.embeds.map((embed) => drawEmbed(embed, view)),
    element("div", { class: "rows" }, message.rows.map((row) => drawRow(row, id, view))),
    reactions.length > 0 && element("div", { class: "reactions" }, reactions.map((each) => drawReaction(each, id))),
    ephemeral && drawDismissal(id),
  );
}

function drawEmbed({ color, title, description, fields = [], thumbnail, image, footer }, view) {
  return element(
    "div",
    { class: "embed", style: color ? `--tint: #${color.toString(16).padStart(6, "0")}` : undefined },
    element(
      "div",
      { class: "words" },
      title && element("div", { class: "title" }, spans(title, view)),
      description && element("div", { class: "description" }, markdown(description, view)),
      fields.map(({ name, value }) =>
        element("div", { class: "field" }, element("b", {}, spans(name, view)), markdown(value, view)),
      ),
    ),
    element("div", { class: "pictures" }, drawPicture("thumbnail", thumbnail, view), drawPicture("image", image, view)),
    footer && element("div", { class: "footer" }, footer.text),
  );
}

/** Only our own art is shown, from our own server: a picture from anywhere else is left out. */
function drawPicture(kind, picture, view) {
  const source = view.emojis[picture?.url.match(EMOJI_URL)?.[1]];
  return source && element("img", { class: kind, src: source, alt: "", "data-key": `${kind} ${source}` });
}

function drawRow(buttons, message, view) {
  return element("div", { class: "row" }, buttons.map((button) => drawButton(button, message, view)));
}

function drawButton(button, message, view) {
  const attributes = {
    class: BUTTON_STYLES[button.style],
    disabled: button.disabled,
    // By label and not by place, so that a press never lands on another card.
    "data-key": button.label,
    "data-do": "click",
    "data-message": message,
    "data-button": button.custom_id,
  };
  const icon = button.emoji && element("span", { "aria-hidden": "true" }, emoji(button.emoji, view));
  return element("button", attributes, icon, element("span", { class: "label" }, button.label));
}

function drawReaction({ emoji, count, mine }, message) {
  const deed = { "data-do": "react", "data-message": message, "data-emoji": emoji };
  return element("button", { "data-key": emoji, "aria-pressed": String(mine), ...deed }, `${emoji} ${count}`);
}

function drawFile({ name, size, url }) {
  const link = element("a", { href: url, download: name }, name);
  return element("div", { class: "file" }, "📄", link, element("small", {}, `${(size / 1024).toFixed(1)} KB`));
}

function drawDismissal(message) {
  const button = element("button", { "data-do": "dismiss", "data-message": message }, "Dismiss message");
  return element("div", { class: "private" }, "Only you can see this · ", button);
}
