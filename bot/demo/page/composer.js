// The command box, which suggests commands as they are typed.

import { element, patchChildren } from "./dom.js";

const form = document.querySelector("#composer");
const input = form.querySelector("input");
const suggestions = form.querySelector("#suggestions");
const mistake = form.querySelector("#mistake");

/** `send` resolves to what was wrong with the command, if anything. */
export function setUpComposer({ commands, send }) {
  function matches() {
    const typed = input.value.trimStart().toLowerCase().replace(/^\//, "");
    const fits = ({ name }) => name.includes(typed) || typed.startsWith(`${name} `);
    return input.value.trim() ? commands().filter(fits) : [];
  }

  let marked = -1; // the suggestion that the arrow keys are on

  function suggest(mark = -1) {
    marked = mark;
    mistake.textContent = "";
    patchChildren(suggestions, matches().map((command, place) => drawSuggestion(command, place === marked)));
    suggestions.hidden = !suggestions.firstChild;
    suggestions.children[marked]?.scrollIntoView({ block: "nearest" });
  }

  function complete(name) {
    if (!input.value.includes(name)) input.value = `/${name} `;
    input.focus();
    suggest();
  }

  input.addEventListener("input", () => suggest());
  input.addEventListener("blur", () => (suggestions.hidden = true));
  input.addEventListener("keydown", (event) => {
    const found = matches();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = found[marked] ?? (event.key === "Tab" || found.length === 1 ? found[0] : undefined);
    const unfinished = chosen && !input.value.toLowerCase().includes(chosen.name);
    if (event.key === "Escape") suggestions.hidden = true;
    if (step && found.length) {
      event.preventDefault();
      suggest(marked < 0 && step < 0 ? found.length - 1 : (marked + step + found.length) % found.length);
    }
    if (event.key === "Tab" && !event.shiftKey && unfinished) {
      event.preventDefault();
      complete(chosen.name);
    }
    if (event.key === "Enter" && unfinished) complete(chosen.name); // and the form sends it
  });
  suggestions.addEventListener("mousedown", (event) => {
    event.preventDefault(); // the box keeps the focus
    const chosen = event.target.closest("[data-key]");
    if (chosen) complete(chosen.dataset.key);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    suggest();
    mistake.textContent = await send(text);
    if (mistake.textContent && !input.value) input.value = text;
  });
}

function drawSuggestion({ name, description, options }, marked) {
  return element(
    "div",
    { "data-key": name, "aria-selected": String(marked) },
    element("b", {}, `/${name}`),
    options.map((option) => element("code", {}, `${option}:`)),
    element("small", {}, description),
  );
}
