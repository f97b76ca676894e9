// A widget for each kind of field that setup/form.py describes. Each is made from the field and a
// value, and has its `node`, `read()` (undefined when left empty) and perhaps `part(key)` or `write(value)`.
// `read(true)` is for a draft: it refuses nothing, and its value fills the widget as it was.

export function make(tag, properties, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    // Older browsers have no properties for these.
    if (!/^(role$|aria-)/.test(name)) node[name] = value;
    else if (value) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const button = (label, onclick, more) => make("button", { type: "button", onclick, ...more }, label);
export const changed = (node) => node.dispatchEvent(new Event("input", { bubbles: true }));
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** As a sheet prints a skill: "Sleight of Hand". */
export const title = (name) => String(name).replace(/(^|\s)(?!(?:of|and|the|save)\b)\S/g, (first) => first.toUpperCase());
export const widget = (field, value) => WIDGETS[field.widget](field, value);

const LONG = 10;
let made = 0;

function labelled(field, control, shown = control) {
  control.id = `field-${++made}`;
  const hint = field.description && make("small", { id: `hint-${made}` }, field.description);
  if (hint) control.setAttribute("aria-describedby", hint.id);
  const label = make("label", { htmlFor: control.id }, field.label);
  return make("div", { className: `field ${field.widget}${field.wide ? " wide" : ""}` }, label, shown, hint);
}

const offered = new Map();

/** The id of a list of names to offer, which all who offer the same names share. */
function suggesting(names) {
  if (!offered.has(names.join())) {
    offered.set(names.join(), `names-${offered.size}`);
    document.body.append(make("datalist", { id: offered.get(names.join()) }, ...names.map((name) => new Option(title(name)))));
  }
  return offered.get(names.join());
}

function text(field, value = field.default) {
  const shown = field.suggestions?.includes(value) ? title(value) : value;
  const input = make("input", { value: shown ?? "", placeholder: field.default ?? field.placeholder ?? "", spellcheck: false });
  if (field.suggestions) input.setAttribute("list", suggesting(field.suggestions));
  const node = labelled(field, input);
  if (field.prose) node.classList.add("wide");
  return { node, read: () => input.value.trim() || undefined };
}

const WRITTEN = {
  modifier: { pattern: /^\s*[+-]?\d{1,15}\s*$/, show: (value) => (value < 0 ? `${value}` : `+${value}`) },
  percentage: { pattern: /^\s*\d{1,15}\s*%?\s*$/, show: (value) => `${value}%` },
  plainly: { pattern: /^\s*-?\d{1,15}\s*$/, show: String },
};

// A text box, because a number box hides what it cannot read, and the server says what is wrong.
function number(field, value = field.default) {
  const { pattern, show } = WRITTEN[field.written ?? "plainly"];
  const shown = (one) => (typeof one === "number" ? show(one) : one);
  const input = make("input", { value: shown(value) ?? "", placeholder: shown(field.default) ?? "–" });
  const read = () => (pattern.test(input.value) ? parseInt(input.value, 10) : input.value.trim() || undefined);
  // Such as a DC, which may be a word instead.
  if (field.suggestions) {
    input.setAttribute("list", suggesting(field.suggestions));
    return { node: labelled(field, input), read };
  }
  if ((field.low ?? -1) >= 0) input.inputMode = "numeric";
  const step = (by) => {
    const next = parseFloat(`${input.value || field.default}`.replace(/[−–]/, "-")) + by;
    const within = (one) => Math.min(field.high ?? Infinity, Math.max(field.low ?? -Infinity, one));
    input.value = show(within(Number.isNaN(next) ? 0 : next));
    changed(input);
  };
  input.onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by) event.preventDefault(), step(by);
  };
  const nudge = (sign, by, word) => button(sign, () => step(by), { tabIndex: -1, "aria-label": `${word} ${field.label}` });
  const stepper = make("div", { className: "stepper" }, nudge("−", -1, "Lower"), input, nudge("+", 1, "Raise"));
  return { node: labelled(field, input, stepper), read, write: (given) => (input.value = show(given)) };
}

function flag(field, value = field.default) {
  const input = make("input", { type: "checkbox", checked: Boolean(value) });
  const words = make("span", {}, field.label, field.description && make("small", {}, field.description));
  return { node: make("label", { className: "tick flag" }, input, words), read: () => input.checked };
}

function choice(field, value) {
  const options = field.choices.map((one) => [one, one.name ?? { true: "Yes", false: "No" }[one] ?? (field.suggestions ? title : capital)(String(one)).replace(/^/, field.prefix ?? "")]);
  value = field.choices.find((one) => JSON.stringify(one) === JSON.stringify(value)) ?? value;
  const optional = !field.choices.includes(field.default);
  if (optional) options.unshift([undefined, field.blank ?? "–"]);
  else value ??= field.default;
  // Such as a deck written out in an uploaded file.
  if (!options.some(([one]) => one === value)) {
    options.push([value, typeof value === "object" ? `${value.name || "Its own"} (from the file)` : value]);
  }
  const select = make("select", {}, ...options.map(([one, label]) => new Option(label, label, false, one === value)));
  return { node: labelled(field, select), read: () => options[select.selectedIndex][0], write: (given) => (select.selectedIndex = options.findIndex(([one]) => one === given)) };
}

/** Widgets for a table of keys. Keys that have no field are given back as they came. */
export function keyed(fields, given = {}, { whole = false, build = widget } = {}) {
  const parts = new Map(fields.map((field) => [field.key, build(field, given[field.key])]));
  const read = (draft) => {
    const keys = { ...given };
    for (const field of fields) {
      const value = parts.get(field.key).read(draft);
      if (value === undefined || (!whole && value === field.default)) delete keys[field.key];
      else keys[field.key] = value;
    }
    return keys;
  };
  const grid = (some) => make("div", { className: "fields" }, ...some.map(({ key }) => parts.get(key).node));
  /** The main fields, and the rest folded away unless there are no main ones. */
  const layout = (some, more = "More") => {
    const [main, rest] = [some.filter((field) => field.main), some.filter((field) => !field.main)];
    if (!main.length || !rest.length) return [grid(some)];
    return [grid(main), make("details", {}, make("summary", {}, more), grid(rest))];
  };
  return { read, grid, layout, part: (key) => parts.get(key) };
}

const group = (field, ...children) =>
  make("fieldset", { className: field.widget }, field.label && make("legend", {}, field.label), field.description && make("small", {}, field.description), ...children);

function section(field, value) {
  const { read, layout, part } = keyed(field.fields, value, { whole: field.whole });
  const node = group(field, ...layout(field.fields, `More about the ${field.label.toLowerCase()}`));
  if (field.optional) return optional(field, node, value, { read, part });
  return { node, part, read: (draft) => (value || Object.keys(read(draft)).length ? read(draft) : undefined) };
}

/** A section that is there only while it is ticked, such as a vehicle. */
function optional(field, keys, value, { read, part }) {
  const tick = flag({ label: field.label, description: field.description }, Boolean(value));
  keys.querySelectorAll(":scope > legend, :scope > small").forEach((repeated) => repeated.classList.add("unseen"));
  const show = () => (keys.hidden = !tick.read());
  show();
  return { node: make("div", { className: "wide", oninput: show }, tick.node, keys), part, read: (draft) => (tick.read() ? read(draft) : undefined) };
}

/** Rows that can be added and removed. `row(value)` makes the widgets of one. */
function rows(field, values, row) {
  const all = [];
  const append = (value) => {
    const cells = row(value);
    const remove = () => {
      all.splice(all.indexOf(cells), 1);
      line.remove();
      add.focus();
      changed(add);
    };
    const cross = button("×", remove, { className: "icon", "aria-label": `Remove from ${field.label}` });
    const line = make("div", { className: "line" }, ...cells.map((cell) => cell.node), cross);
    line.classList.toggle("tall", line.querySelector("fieldset") !== null);
    all.push(cells);
    add.before(line);
    return line;
  };
  const add = button(`+ Add to ${field.label.toLowerCase()}`, () => append().querySelector("input, select").focus());
  const node = group(field, add);
  values.forEach(append);
  // Such as every skill of a sheet, which would bury the rest of the form.
  if (values.length > LONG) node.append(make("details", {}, make("summary", {}, `Show all ${values.length}`), ...node.querySelectorAll(":scope > .line"), add));
  const inUse = () => all.filter((cells) => cells.some((cell) => cell.read() !== undefined));
  return { node, append, inUse, filled: () => inUse().map((cells) => cells.map((cell) => cell.read())) };
}

function list(field, values = field.default ?? []) {
  const { node, inUse, filled } = rows(field, values, (value) => [widget({ ...field.each, label: "Name", placeholder: "Name" }, value)]);
  return { node, part: (at) => inUse()[at]?.[0], read: () => (filled().length || field.default?.length ? filled().flat() : undefined) };
}

const letters = (name = "") => name.toLowerCase().replace(/[\s_-]/g, "");

function table(field, values = field.default ?? {}) {
  const each = { ...field.each, label: field.each.fields ? "" : "Value", whole: true };
  const names = { widget: "text", label: "Name", placeholder: "Name", suggestions: field.suggestions };
  const row = ([name, value] = []) => [text(names, name), widget(each, value)];
  const { node, append, inUse, filled } = rows(field, Array.isArray(values) ? values : Object.entries(values), row);
  // A refusal spells a name in the server's way, in which "DEX" is "dexterity".
  const rowOf = (key) => inUse().find(([name]) => letters(name.read()) === letters(key)) ?? inUse().find(([name]) => letters(key).startsWith(letters(name.read())));
  const quotedIn = (message) => inUse().find(([name]) => ["'", '"', "“"].some((mark) => message.includes(mark + (name.read() ?? "'"))))?.[0];
  const read = (draft) => {
    if (draft) return filled().map((cells) => cells.map((cell) => cell ?? ""));
    const entries = filled().map(([name, value]) => [name ?? "", value ?? ""]);
    const twice = entries.find(([name], at) => entries.findIndex(([other]) => other === name) < at);
    if (twice) throw Object.assign(new Error(`${field.label}: “${twice[0]}” is listed twice.`), { control: rowOf(twice[0])?.[0].node.querySelector("input") });
    return entries.length || Object.keys(field.default ?? {}).length ? Object.fromEntries(entries) : undefined;
  };
  return { node, read, append, quotedIn, part: (key) => rowOf(key)?.[1] };
}

const WIDGETS = { text, number, flag, choice, section, list, table };
