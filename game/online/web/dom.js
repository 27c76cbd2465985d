// Puts words on the page, always as text.

export const $ = (id) => document.getElementById(id);
export const words = document.body.dataset;

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// For the eye alone. The same facts are in words beside it.
export function ornament(className, ...children) {
  const element = make("span", className, ...children);
  element.setAttribute("aria-hidden", "true");
  return element;
}

// Unchanged parts are left alone, or a screen reader would lose its place in them.
export function fill(element, children) {
  children.forEach((child, index) => {
    const old = element.children[index];
    if (!old) element.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (element.children.length > children.length) element.lastChild.remove();
}

export function showText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const showLines = (id, lines) => fill($(id), lines.map((line) => make("p", "", line)));

// The same, for things that can hold the focus: each keeps its element for as long as it has its id.
export function keep(element, items, create, update) {
  const old = new Map([...element.children].map((child) => [child.dataset.id, child]));
  for (const [id, child] of old) if (!items.some((item) => String(item.id) === id)) child.remove();
  items.forEach((item, index) => {
    const child = old.get(String(item.id)) ?? create();
    child.dataset.id = item.id;
    if (element.children[index] !== child) element.insertBefore(child, element.children[index] ?? null);
    update(child, item);
  });
}

export function showButtons(element, buttons) {
  keep(element, buttons, () => make("button"), (button, { label, act }) => {
    showText(button, label);
    Object.assign(button, { type: "button", onclick: act });
  });
}

export function onSubmit(id, act) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    act($(id), event.submitter?.name);
  };
}

export function download(name, content) {
  const file = new Blob([content], { type: content.type ?? "text/plain;charset=utf-8" });
  Object.assign(make("a"), { href: URL.createObjectURL(file), download: name }).click();
}
