// Ranks the chart and writes the opening sentences again, by the rules of cost_chart.py and answer.py.

const MOST_NAMED = 3;
const chart = document.getElementById("chart");
const chartRows = all("#chart [data-standing]");
const joined = (texts) => [texts.slice(0, -1).join(", "), ...texts.slice(-1)].filter(Boolean).join(" and ");
const atMost = (times, limit) => Math.round(1000 * times) <= Math.round(1000 * limit);
const whole = (share) => `${Math.round(100 * share)}%`;

function barOf(row) {
  const amount = (column) => amounts.get(row.cells[column]?.firstElementChild) ?? null;
  const title = row.querySelector("a").textContent;
  return { row, title, usd: amount(1), times: amount(2), recorded: amount(4), other: "other" in row.dataset };
}

function rank() {
  if (!chart) return;
  const shown = chartRows.filter((row) => !row.matches(".filtered")).map(barOf);
  const frameworks = shown.filter((bar) => bar.row.dataset.standing !== "baseline");
  const ranked = frameworks.filter((bar) => bar.times !== null).sort((a, b) => a.times - b.times || a.usd - b.usd);
  const lowest = ranked[0]?.times ?? 1;
  const tied = (1 + RUN.tie) * (atMost(1 - RUN.tie, lowest) ? Math.max(lowest, 1) : lowest);
  for (const { row, times } of ranked) {
    const standing = atMost(times, tied) && ranked.length > 1 ? "cheapest" : atMost(times, 1 + RUN.tie) ? "level" : "expensive";
    row.dataset.standing = standing;
    row.style.setProperty("--times", times);
    const page = row.querySelector("a");
    const listed = all("#chooser th a").find((each) => each.textContent === page.textContent)?.closest("tr");
    if (listed) listed.dataset.needCost = ranked.length < 2 ? "unknown" : standing === "cheapest" ? "met" : "unmet";
  }
  const group = (key) => chart.querySelector(`[data-group=${key}]`);
  for (const { row, other } of ranked) {
    const cause = row.nextElementSibling?.matches(".cause") ? [row.nextElementSibling] : [];
    group(other ? "other" : row.dataset.standing).append(row, ...cause);
  }
  const standing = (wanted, bars = ranked) => bars.filter((bar) => bar.row.dataset.standing === wanted);
  group("cheapest").querySelector("th").textContent = standing("cheapest").length > 1 ? "Tied for cheapest" : "Cheapest";
  for (const each of all("tbody:not([data-group=baseline])", chart)) {
    each.classList.toggle("filtered", !each.querySelector("[data-of]:not(.filtered)"));
  }
  chart.style.setProperty("--longest", Math.max(1, ...ranked.map((bar) => bar.times)));

  const usual = standing("baseline", shown).find((bar) => !bar.other && bar.usd !== null);
  const amount = usual && `${usual.row.cells[1].textContent} for ${english(assumed("runs"))} ${chart.dataset.unit}`;
  const baseline = "no framework" + (amount ? `, which costs ${amount}.` : ".");
  const said = [];
  if (ranked.length > 1) {
    said.push(cheapest(standing("cheapest"), standing("level").length, frameworks.length, baseline), ...mostExpensive(standing("expensive").reverse()));
  } else if (ranked.length) {
    said.push([ranked[0].title, ` costs ${than(ranked[0])} ${ranked[0].other ? "no framework on its model." : baseline}`]);
  } else if (amount) {
    said.push(["With no framework", `, the cost is ${amount}.`]);
  }
  const forgetful = standing("forgets", frameworks).map((bar) => bar.title);
  if (forgetful.length) {
    said.push([`Avoid ${joined(forgetful)} for a long conversation`, `: ${forgetful.length > 1 ? "as they come, they forget" : "as it comes, it forgets"} part of it.`]);
  } else if (ranked.length && chart.dataset.unit === "conversations") {
    said.push([ranked.length > 1 ? "None of them forgets" : "It does not forget", " the conversation."]);
  }
  document.getElementById("answer").replaceChildren(...said.map((each) => write(document.createElement("p"), each)));
  write(document.getElementById("comparison"), comparison(all("[data-of][data-standing]:not(.filtered)", chart).map(barOf)));
}

function write(paragraph, [opening, rest] = []) {
  paragraph.replaceChildren(...(opening ? [Object.assign(document.createElement("b"), { textContent: opening }), rest] : []));
  return paragraph;
}

function than({ times }) {
  if (times >= 2) return `${times.toFixed(1)} times as much as`;
  return gap(times) === "0%" ? "the same as" : `${percent(times)} ${times > 1 ? "more" : "less"} than`;
}

function cheapest(tied, level, every, baseline) {
  if (level > tied.length && tied.length <= MOST_NAMED) {
    const names = joined(tied.map((bar) => `${bar.title} (${gap(bar.times)})`));
    const opening = `${tied.length + level} of ${every} frameworks cost at most ${whole(RUN.tie)} more`;
    return [opening, ` than ${baseline} The cheapest ${tied.length > 1 ? "are" : "is"} ${names}.`];
  }
  const who = tied.length <= MOST_NAMED ? joined(tied.map((bar) => bar.title)) : `${tied.length} of ${every} frameworks`;
  const opening = `${who} ${tied.length > 1 ? "tie for cheapest" : "is the cheapest"}`;
  if (tied.every((bar) => atMost(Math.abs(bar.times - 1), RUN.tie))) return [opening, `, within ${whole(RUN.tie)} of ${baseline}`];
  const [low, high] = [gap(tied[0].times), gap(tied.at(-1).times)];
  return [opening, `, at ${low === high ? than(tied[0]) : `${low} to ${high} against`} ${baseline}`];
}

function mostExpensive([first, ...rest]) {
  if (!first) return [];
  const others = rest.slice(0, MOST_NAMED - 1).map((bar) => `${bar.title} (${gap(bar.times)})`);
  const ending = (first.other ? " on its model" : "") + (others.length ? `, then ${joined(others)}.` : ".");
  return [[`${first.title} adds the most`, `: ${than(first)} no framework${ending}`]];
}

function comparison(bars) {
  const [differing, agreeing] = [[], []];
  for (const { row, title, times, recorded } of bars) {
    const apart = times && recorded && Math.abs(recorded / times - 1) > RUN.agreement;
    if (row.dataset.disagreement || apart) differing.push(`${title} (${row.dataset.disagreement ?? gap(recorded) + " there"})`);
    else if (times && recorded) agreeing.push(title);
  }
  const count = Number(chart.dataset.recorded);
  const verb = (word) => `The ${english(count)} recorded ${count === 1 ? `conversation ${word}s` : `conversations ${word}`}`;
  const alike = `within ${whole(RUN.agreement)}.`;
  if (differing.length) return [verb("disagree"), ` on ${joined(differing)}.${agreeing.length ? ` On the others they agree ${alike}` : ""}`];
  return agreeing.length ? [verb("agree"), `, ${alike}`] : undefined;
}
