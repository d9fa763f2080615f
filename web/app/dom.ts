// Builds elements. Text only ever goes in as text.

type Child = Node | string | false | null | undefined;
type Tags = HTMLElementTagNameMap;

export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> | string,
  ...children: Child[]
): Tags[Tag] {
  const made = document.createElement(tag);
  Object.assign(made, typeof properties === "string" ? { className: properties } : properties);
  return fill(made, ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function write(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function button(label: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return element("button", { type: "button", className, onclick: () => void onclick() }, label);
}

export function heading(text: string, className = ""): HTMLHeadingElement {
  return element("h1", { className, tabIndex: -1 }, text);
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", "field", element("span", "", label), control);
}

export function select<Value extends string | number>(
  choices: (readonly [Value, string])[],
  chosen: Value,
  change: (value: Value) => unknown,
): HTMLSelectElement {
  const menu = element(
    "select",
    {},
    ...choices.map(([value, label]) => new Option(label, String(value), false, value === chosen)),
  );
  menu.addEventListener("change", () => change(choices[menu.selectedIndex][0]));
  return menu;
}

export function toggle(label: string, isOn: boolean, change: (isOn: boolean) => unknown): HTMLButtonElement {
  const made = button(label, () => {
    made.ariaPressed = String(made.ariaPressed !== "true");
    return change(made.ariaPressed === "true");
  });
  return Object.assign(made, { ariaPressed: String(isOn) });
}

/** Stops the keyboard from correcting what is typed in a field. */
export function keepAsTyped<Field extends HTMLInputElement | HTMLTextAreaElement>(input: Field): Field {
  input.setAttribute("autocorrect", "off");
  return Object.assign(input, { autocomplete: "off", autocapitalize: "characters", spellcheck: false });
}

export function letterField(label: string): HTMLInputElement {
  return keepAsTyped(element("input", { ariaLabel: label, placeholder: label }));
}

export function fileButton(label: string, accept: string, take: (file: File) => unknown): HTMLLabelElement {
  const input = element("input", { type: "file", accept, className: "unseen" });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // The input is cleared so that the same file can be chosen twice.
    input.value = "";
    if (file) take(file);
  });
  return element("label", "button", label, input);
}

/** On a phone it opens the camera on the back, and elsewhere it asks for a file. */
export function cameraButton(label: string, take: (file: File) => unknown): HTMLLabelElement {
  const made = fileButton(label, "image/*", take);
  made.querySelector("input")?.setAttribute("capture", "environment");
  return made;
}

export function table(headings: string[], rows: Child[][]): HTMLTableElement {
  const row = ([name, ...cells]: Child[]): HTMLElement =>
    element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, cell)));
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows.map(row)));
}

/** An item of a list, with a button that takes it out. */
export function removable(name: string, verb: string, act: () => unknown): HTMLElement {
  return element(
    "li",
    "row spread",
    element("span", "grows", name),
    Object.assign(button(verb, act), { ariaLabel: `${verb} ${name}` }),
  );
}
