// Sorts, filters and reprices the page. What the reader has set is kept in the URL's query.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const query = new URLSearchParams(location.search);
const fields = Object.fromEntries(all("#assumed input").map((input) => [input.name, input]));
const frameworks = all("[name=framework]");
const needs = all("[name=need]");
const variants = document.querySelector("[name=variants]");
const DASH = "\u2014";

function remember(name, values) {
  query.delete(name);
  for (const value of values) query.append(name, value);
  const search = String(query);
  try {
    history.replaceState(null, "", location.pathname + (search && "?" + search) + location.hash);
  } catch {
    // A sandboxed frame has no history, and the page works without.
  }
}

// Prices and latency

function given(name) {
  const field = fields[name];
  return field.value !== "" && field.checkValidity() ? Number(field.value) : null;
}

const assumed = (name) => given(name) ?? Number(fields[name].placeholder);

function dollars(amount) {
  const digits = amount >= 1 || !amount
    ? { minimumFractionDigits: 2, maximumFractionDigits: 2 }
    : { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };
  return "$" + amount.toLocaleString("en-US", digits);
}

function month(bill, estimate) {
  const [sent, written, recorded, ...rates] = bill.split(",").map((text) => (text === "" ? null : Number(text)));
  const [input, output] = [given("input") ?? rates[0], given("output") ?? rates[1]];
  const repriced = input === null || output === null ? null : (sent * input + written * output) / 1e6;
  const run = given("input") === null && given("output") === null ? recorded : repriced;
  return run === null ? DASH : (estimate ? "~" : "") + dollars(run * assumed("runs"));
}

function reprice() {
  for (const each of all("[data-bill]")) each.textContent = month(each.dataset.bill, "estimate" in each.dataset);
  for (const each of all("[data-share]")) {
    const [own, calls] = each.dataset.share.split(",").map(Number);
    each.textContent = (own && (100 * own) / (own + calls * assumed("latency"))).toFixed(1) + "%";
  }
  for (const each of all("[data-echo]")) each.textContent = assumed(each.dataset.echo).toLocaleString("en-US");
}

// Filters

function filter() {
  const hidden = new Set(frameworks.filter((box) => !box.checked).map((box) => box.value));
  for (const each of all("[data-of]")) {
    each.classList.toggle("filtered", hidden.has(each.dataset.of) || (!variants.checked && "variant" in each.dataset));
  }
  for (const rowGroup of all("tbody")) rowGroup.classList.toggle("filtered", !rowGroup.querySelector("[data-of]:not(.filtered)"));
}

// The style sheet hides the rows, so that the decision table works with scripts off. This says what it hid.
function choose() {
  const status = document.getElementById("chosen");
  if (!status) return;
  const ticked = needs.filter((box) => box.checked).map((box) => box.value);
  const wanted = ticked.filter((need) => need !== "stock");
  const failing = ticked.includes("stock") ? ["unmet", "effort"] : ["unmet"];
  const found = { "Met": [], "Not met": [], "Not known": [] };
  for (const row of all("#chooser tr[data-of]:not(.filtered)")) {
    const states = wanted.map((need) => row.dataset[need]);
    const outcome = states.some((state) => failing.includes(state)) ? "Not met" : states.includes("unknown") ? "Not known" : "Met";
    found[outcome].push(row.dataset.of);
  }
  if (!found.Met.length) found.Met.push("none");
  const sentences = Object.entries(found).filter(([, names]) => names.length).map(([what, names]) => `${what}: ${names.join(", ")}.`);
  status.textContent = wanted.length ? sentences.join(" ") : "";
}

// Sorting

const firstOrder = new Map();
const collator = new Intl.Collator("en", { numeric: true });

function sortKey(cell) {
  const shown = cell.firstChild;
  const text = shown && !shown.querySelector?.(".warning") && !shown.matches?.(".warning") ? shown.textContent.trim() : "";
  const number = /^~?([-+]?)\$?(\d[\d,]*(?:\.\d+)?(?:e[-+]?\d+)?)/.exec(text);
  const tier = { glue: 1, none: 2 }[cell.dataset.persistence] ?? 0;
  if (number && cell.cellIndex) return { rank: tier, number: Number(number[1] + number[2].replaceAll(",", "")) };
  if (text === "tie") return { rank: tier, number: 0 };
  return { rank: text === "" || text === DASH ? 4 : 3, text };
}

// Each row group is sorted by itself, so a variant never ranks among the defaults. Within one, the figures of
// native persistence come first, then those of glue and of none, then words, and what was not measured.
function sort(table, column, direction) {
  const sign = direction === "descending" ? -1 : 1;
  for (const heading of table.tHead.rows[0].cells) {
    heading.ariaSort = heading.cellIndex === column ? direction : null;
  }
  for (const rowGroup of table.tBodies) {
    if (!firstOrder.has(rowGroup)) firstOrder.set(rowGroup, all("[data-of]", rowGroup));
    const rows = firstOrder.get(rowGroup).map((row) => ({ row, ...sortKey(row.cells[column]) }));
    if (direction) {
      rows.sort((a, b) => a.rank - b.rank || sign * ("text" in a ? collator.compare(a.text, b.text) : a.number - b.number));
    }
    rowGroup.append(...rows.map(({ row }) => row));
  }
}

const sortedBy = () => all("[aria-sort]").map((heading) => [heading.closest("table"), heading.cellIndex, heading.ariaSort]);

function sortNext(heading) {
  const direction = { ascending: "descending", descending: null }[heading.ariaSort];
  sort(heading.closest("table"), heading.cellIndex, direction === undefined ? "ascending" : direction);
  remember("sort", sortedBy().map(([table, column, way]) => [table.id, column, way].join(".")));
}

// Setting up

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function restore() {
  for (const [name, field] of Object.entries(fields)) field.value = query.get(name) ?? "";
  for (const box of frameworks) box.checked = !query.getAll("hide").includes(box.value);
  for (const box of needs) box.checked = query.getAll("need").includes(box.value);
  variants.checked = query.get("variants") !== "off";
  if (query.size) {
    reprice();
    filter();
  }
  for (const [id, column, direction] of query.getAll("sort").map((text) => text.split("."))) {
    const table = document.getElementById(id);
    const known = table?.tHead?.rows[0].cells[Number(column)] && ["ascending", "descending"].includes(direction);
    if (known) sort(table, Number(column), direction);
  }
  choose();
}

function listen(boxes, update) {
  for (const box of boxes) {
    box.addEventListener("input", () => {
      update();
      choose();
    });
  }
}

function start() {
  document.getElementById("controls").hidden = false;
  for (const heading of all("thead th")) {
    const button = Object.assign(document.createElement("button"), { type: "button", title: "Sort" });
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortNext(heading));
    heading.append(button);
  }
  listen(Object.values(fields), () => {
    for (const name of Object.keys(fields)) remember(name, given(name) === null ? [] : [given(name)]);
    reprice();
    for (const each of sortedBy()) sort(...each);
  });
  listen([...frameworks, variants], () => {
    remember("hide", frameworks.filter((box) => !box.checked).map((box) => box.value));
    remember("variants", variants.checked ? [] : ["off"]);
    filter();
  });
  listen(needs, () => remember("need", needs.filter((box) => box.checked).map((box) => box.value)));
  document.getElementById("reset").addEventListener("click", () => {
    for (const name of new Set(query.keys())) remember(name, []);
    for (const [table] of sortedBy()) sort(table, 0, null);
    restore();
    reprice();
    filter();
    choose();
  });
  addEventListener("hashchange", reveal);
  restore();
  reveal();
}

if (variants) start();
