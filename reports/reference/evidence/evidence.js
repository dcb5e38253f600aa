/* tare-evidence evidence.js - */
"use strict";

const all = (root, selector) => [...root.querySelectorAll(selector)];

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function copyOf(node) {
  const copy = node.cloneNode(true);
  for (const each of all(copy, "[id]")) each.removeAttribute("id");
  return copy;
}

async function unpack() {
  const pack = document.getElementById("_pack");
  if (!pack) return;
  const notice = document.getElementById("_packed");
  notice.hidden = true;
  try {
    const bytes = Uint8Array.from(atob(pack.content.textContent), (letter) => letter.charCodeAt(0));
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    const rows = await new Response(stream).json();
    // Each column holds the escaped HTML that a plain page has in that place.
    all(document, ".slot").forEach((slot, index) => (slot.innerHTML = rows.map((row) => row[index]).join("")));
  } catch {
    notice.textContent = "This browser cannot open the compressed figures, timelines and requests of this page.";
    notice.hidden = false;
  }
}

function spellOut(link) {
  link.previousElementSibling.textContent = document.getElementById(link.hash.slice(1)).textContent;
  link.remove();
}

/** Puts back what the page holds only once: long prompts, and the messages that a request sends again. */
function restore(request, cell) {
  for (const link of all(request, ":not(.r) + .more")) spellOut(link);
  for (const line of all(request, "p.resent")) {
    const fold = element("details", "", "resent");
    fold.append(element("summary", line.textContent));
    fold.addEventListener("toggle", () => {
      const blocks = all(cell, ".request > .m");
      for (const range of line.dataset.of.split(" ")) {
        const [first, last] = range.split("-").map(Number);
        fold.append(...blocks.slice(first, last + 1).map(copyOf));
      }
      restore(fold, cell);
    }, { once: true });
    line.replaceWith(fold);
  }
}

function setUpRequests() {
  const untouched = new Map();
  const open = (request) => {
    if (untouched.has(request)) return;
    untouched.set(request, copyOf(request));
    restore(request, request.closest(".cell"));
  };
  for (const request of all(document, ".request")) {
    if (request.open) open(request);
    else request.addEventListener("toggle", () => open(request));
  }
  document.addEventListener("click", (event) => {
    if (!event.target.matches(".more")) return;
    event.preventDefault();
    const text = Object.assign(event.target.previousElementSibling, { tabIndex: -1 });
    spellOut(event.target);
    text.focus({ preventScroll: true });
  });
  return (request) => copyOf(untouched.get(request) ?? request);
}

function setUpBeside(fresh) {
  const beside = document.getElementById("_beside");
  const cells = all(document, ".cell").filter((cell) => cell.querySelector("[data-call]"));
  if (!beside || cells.length < 2) return;
  const [a, b, call] = all(beside, "select");
  const asked = new URLSearchParams(location.search);
  [a, b].forEach((select, side) => {
    select.append(...cells.map((cell) => new Option(cell.querySelector(".name").textContent, cell.id)));
    const at = cells.findIndex((cell) => cell.id === asked.get(select.name));
    select.selectedIndex = at < 0 ? side * (cells.length - 1) : at;
  });

  function show(wanted) {
    const chosen = [a, b].map((select) => cells[select.selectedIndex]);
    const most = Math.max(...chosen.map((cell) => all(cell, "[data-call]").length));
    call.replaceChildren(...Array.from({ length: most }, (_, index) => new Option(index + 1)));
    call.value = Math.min(Math.max(parseInt(wanted, 10) || 1, 1), most);
    all(beside, ".pair > div").forEach((pane, side) => {
      const heading = element("h3", "");
      heading.append(copyOf(chosen[side].querySelector(".name")));
      const request = chosen[side].querySelector(`[data-call="${call.value}"]`);
      const shown = request ? fresh(request) : element("p", `This page holds no call ${call.value} of it.`, "note");
      if (request) restore(Object.assign(shown, { open: true }), chosen[side]);
      pane.replaceChildren(heading, shown);
    });
  }

  function changed() {
    show(call.value);
    history.replaceState(null, "", `?${new URLSearchParams({ a: a.value, b: b.value, call: call.value })}#_beside`);
  }

  beside.addEventListener("change", changed);
  for (const cell of cells) {
    const button = element("button", "Read beside another");
    button.addEventListener("click", () => {
      if (a.value === cell.id) a.selectedIndex = a.selectedIndex ? 0 : 1;
      b.value = cell.id;
      changed();
      beside.open = true;
      beside.scrollIntoView();
      a.focus();
    });
    cell.querySelector(".pin").after(button);
  }
  show(asked.get("call"));
  beside.open = asked.has("a") || asked.has("b");
  beside.hidden = false;
}

function setUpLines() {
  for (const code of all(document, ".code")) {
    code.addEventListener("click", (event) => {
      const line = event.target.closest("li");
      if (line && event.clientX < line.getBoundingClientRect().left) location.hash = line.id;
    });
  }
}

unpack().then(() => {
  setUpBeside(setUpRequests());
  setUpLines();
  document.documentElement.classList.add("scripted");
  // All of this has moved the place that the address names. A reader who comes back keeps their own.
  if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }
});
