// Draws a tree of Discord's Components V2.

import { element } from "./dom.js";
import { emoji, markdown } from "./markdown.js";
import { drawSelect } from "./select.js";

const ROW = 1;
const KINDS = {
  [ROW]: drawRow,
  2: drawButton,
  3: drawSelect,
  9: drawSection,
  10: drawText,
  11: drawThumbnail,
  12: drawGallery,
  13: drawFile,
  14: drawSeparator,
  17: drawContainer,
};
const BUTTON_STYLES = { 1: "primary", 2: "plain", 3: "success", 4: "danger", 5: "plain" };
const EMOJI_URL = /^https:\/\/cdn\.discordapp\.com\/emojis\/(\d+)\.(?:png|gif)$/;

export function drawComponents(components, message, view) {
  let rowsLeft = components.filter(({ type }) => type === ROW).length;
  return components.map((component) => {
    const node = KINDS[component.type]?.(component, message, view);
    // Counted from the end, so that a hand's footer stays in the page while rows of cards come and go.
    if (component.type === ROW) node.dataset.key = `row ${rowsLeft--}`;
    return node;
  });
}

function drawContainer({ accent_color, components }, message, view) {
  const style = accent_color == null ? undefined : `--accent: #${accent_color.toString(16).padStart(6, "0")}`;
  return element("div", { class: "container", style }, drawComponents(components, message, view));
}

function drawSection({ components, accessory }, message, view) {
  const words = element("div", { class: "words" }, drawComponents(components, message, view));
  return element("div", { class: "section" }, words, drawComponents([accessory], message, view));
}

function drawText({ content }, _, view) {
  return element("div", { class: "text" }, markdown(content, view));
}

function drawThumbnail(thumbnail, message, view) {
  return drawPicture("thumbnail", thumbnail, message, view);
}

function drawGallery({ items }, message, view) {
  const kind = ({ media }) => (EMOJI_URL.test(media.url) ? "art" : "upload");
  return element("div", { class: "gallery" }, items.map((item) => drawPicture(kind(item), item, message, view)));
}

/** Only our own art and uploads are shown, from our own server: a picture from anywhere else is left out. */
function drawPicture(kind, { media, description }, message, view) {
  const src = view.emojis[media.url.match(EMOJI_URL)?.[1]] ?? attachment(media, message)?.url;
  return src && element("img", { class: kind, src, alt: description ?? "", "data-key": `${kind} ${src}` });
}

function drawFile({ file }, message) {
  const found = attachment(file, message);
  if (!found) return undefined;
  const link = element("a", { href: found.url, download: found.name }, found.name);
  return element("div", { class: "file" }, "📄", link, element("small", {}, `${(found.size / 1024).toFixed(1)} KB`));
}

function attachment({ attachment_id, url }, { files }) {
  return files.find(({ id, name }) => id === attachment_id || url === `attachment://${name}`);
}

function drawSeparator({ divider, spacing }) {
  return element("div", { class: "separator", role: divider !== false && "separator", "data-wide": spacing === 2 });
}

function drawRow({ components }, message, view) {
  return element("div", { class: "row" }, drawComponents(components, message, view));
}

function drawButton(button, message, view) {
  const attributes = {
    class: BUTTON_STYLES[button.style],
    disabled: button.disabled,
    title: button.url, // a link leads out of the demo, so it is only named
    // By label and not by place, so that a press never lands on another card.
    "data-key": button.label ?? button.emoji?.name,
    "data-do": button.custom_id && "click",
    "data-message": message.id,
    "data-button": button.custom_id,
  };
  const icon = button.emoji && element("span", { "aria-hidden": Boolean(button.label) && "true" }, emoji(button.emoji, view));
  return element("button", attributes, icon, button.label && element("span", { class: "label" }, button.label));
}
