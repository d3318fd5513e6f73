// Builds elements, and brings the page in line with them without replacing what is still there.

/** Strings become text nodes, so nothing that passes through here is ever read as HTML. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) setAttribute(node, name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

/** A node that keeps its `data-key` stays in the page, so a press, the focus and an animation outlive a redraw. */
export function patchChildren(parent, wanted) {
  const present = byIdentity(parent.childNodes);
  const next = byIdentity(wanted);
  for (const [identity, node] of present) {
    if (!next.has(identity)) node.remove();
  }
  let place = parent.firstChild;
  for (const [identity, fresh] of next) {
    const node = present.get(identity) ?? fresh;
    if (node !== fresh) patch(node, fresh);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
}

function patch(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (node.nodeType === Node.TEXT_NODE) {
    node.data = fresh.data;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) setAttribute(node, name, value);
  }
  patchChildren(node, fresh.childNodes);
}

function byIdentity(nodes) {
  const found = new Map();
  const seen = new Map();
  for (const node of nodes) {
    const kind = `${node.nodeName} ${node.dataset?.key ?? node.className}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    found.set(`${kind} ${seen.get(kind)}`, node);
  }
  return found;
}

function setAttribute(node, name, value) {
  // The content security policy forbids the style attribute, but not the property.
  if (name === "style") node.style.cssText = value;
  else node.setAttribute(name, value);
}
