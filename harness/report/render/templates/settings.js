// Reads the reader's settings, keeps them in the URL's query, and computes the figures that follow them.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const query = new URLSearchParams(location.search);
const fields = Object.fromEntries(all("#assumed input").map((input) => [input.name, input]));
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

// A comma groups the thousands of a count, and is the decimal point of a price or a time. Null if it is no number.
function given(name) {
  const text = fields[name].value.trim().replace(/^\$/, "");
  const plain = name === "runs" ? text.replace(/[, ](?=\d{3}(?!\d))/g, "") : text.replace(",", ".");
  return /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) && Number(plain) < 1e15 ? Number(plain) : null;
}

const assumed = (name) => given(name) ?? RUN.assumed[name];
const hasOwnPrices = () => given("input") !== null || given("output") !== null;
const english = (number, digits = { maximumFractionDigits: 10 }) => number.toLocaleString("en-US", digits);
const decimals = (places) => ({ minimumFractionDigits: places, maximumFractionDigits: places });

function dollars(exact) {
  // Equal sums print alike, however they were added up.
  const amount = Number(exact.toFixed(7));
  return "$" + english(amount, amount >= 1 || !amount ? decimals(2) : { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}

function percent(times) {
  const share = Math.abs(times - 1);
  return (100 * share).toFixed(share < 0.1 ? 1 : 0) + "%";
}

function gap(times) {
  if (times >= 2) return times.toFixed(1) + "\u00d7";
  return percent(times) === "0.0%" ? "0%" : (times > 1 ? "+" : "\u2212") + percent(times);
}

const RATIOS = {
  gap,
  times: (times) => english(times, decimals(2)) + "\u00d7",
  saved: (times) => `${Math.round(100 * (1 - times)) || 0}%`,
  calls(times, calls) {
    const spared = (times - 1) * calls;
    return spared <= 0 ? "0" : english(spared, decimals(spared >= 1 ? 1 : 2));
  },
};

// Sums the bills. Their dollars are null where a price is missing.
function priced(bills) {
  const sum = { usd: 0, tokens: 0 };
  for (const bill of bills.split(";")) {
    const [sent, written, recorded, ...rates] = bill.split(",").map((text) => (text === "" ? null : Number(text)));
    const [input, output] = [given("input") ?? rates[0], given("output") ?? rates[1]];
    const own = input === null || output === null ? null : (sent * input + written * output) / 1e6;
    const usd = hasOwnPrices() ? own : recorded;
    sum.usd = usd === null || sum.usd === null ? null : sum.usd + usd;
    sum.tokens += sent;
  }
  return sum;
}

const amounts = new Map();
const firstTexts = new Map(all("[data-cost], [data-ratio], [data-share]").map((each) => [each, each.textContent]));

function reprice() {
  document.body.classList.toggle("repriced", hasOwnPrices());
  for (const [each, first] of firstTexts) {
    const { cost, ratio, share, perRun } = each.dataset;
    let [text, changed] = [DASH, hasOwnPrices()];
    if (cost) {
      const { usd } = priced(cost);
      amounts.set(each, usd);
      if (usd !== null) text = dollars(usd * (perRun === undefined ? 1 : assumed("runs")));
      changed ||= perRun !== undefined && given("runs") !== null;
    } else if (ratio) {
      const [form, calls, ...sides] = ratio.split(" ");
      const [own, other] = sides.map(priced);
      amounts.set(each, own.usd && other.usd ? own.usd / other.usd : own.tokens / other.tokens);
      text = RATIOS[form](amounts.get(each), Number(calls));
    } else {
      const [own, calls] = share.split(",").map(Number);
      [text, changed] = [(own && (100 * own) / (own + calls * assumed("latency"))).toFixed(1) + "%", true];
    }
    each.textContent = !changed ? first : (first.startsWith("~") && text !== DASH ? "~" : "") + text;
  }
  for (const each of all("[data-echo]")) each.textContent = english(assumed(each.dataset.echo));
}
