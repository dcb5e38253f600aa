/* tare-evidence report.js - */
"use strict";
const RUN = {"names": {"agno": ["agno", false], "Agno": ["agno", false], "agno:cache-option": ["agno", true], "Agno, with Anthropic\u0027s cache option": ["agno", true], "agno:cached": ["agno", true], "Agno, with its cache switch": ["agno", true], "agno:whole-history": ["agno", true], "Agno, whole history": ["agno", true], "autogen": ["autogen", false], "AutoGen": ["autogen", false], "autogen:agent-tools": ["autogen", true], "AutoGen, agents as tools": ["autogen", true], "autogen:chroma": ["autogen", true], "AutoGen, Chroma": ["autogen", true], "autogen:graph-flow": ["autogen", true], "AutoGen, GraphFlow": ["autogen", true], "autogen:grpc": ["autogen", true], "AutoGen core, gRPC": ["autogen", true], "autogen:handles": ["autogen", true], "AutoGen, handles": ["autogen", true], "autogen:list-memory": ["autogen", true], "AutoGen, ListMemory": ["autogen", true], "autogen:max-turns": ["autogen", true], "AutoGen, round-robin with a limit": ["autogen", true], "autogen:mcp": ["autogen", true], "AutoGen, tools over MCP": ["autogen", true], "autogen:mcp-sse": ["autogen", true], "AutoGen, tools over MCP\u0027s older SSE transport": ["autogen", true], "autogen:no-memory": ["autogen", true], "AutoGen, without memory": ["autogen", true], "autogen:no-saves": ["autogen", true], "AutoGen, no saves": ["autogen", true], "autogen:one-process": ["autogen", true], "AutoGen core, one process": ["autogen", true], "autogen:round-robin": ["autogen", true], "AutoGen, round-robin": ["autogen", true], "autogen:selector": ["autogen", true], "AutoGen, selector": ["autogen", true], "autogen:stock-limit": ["autogen", true], "AutoGen, stock limit": ["autogen", true], "autogen:streaming": ["autogen", true], "AutoGen, streaming": ["autogen", true], "autogen:summary": ["autogen", true], "AutoGen, summaries": ["autogen", true], "autogen:swarm": ["autogen", true], "AutoGen, Swarm": ["autogen", true], "autogen:user-proxy": ["autogen", true], "AutoGen, a user proxy": ["autogen", true], "autogen:window": ["autogen", true], "AutoGen, window": ["autogen", true], "autogen:workbench": ["autogen", true], "AutoGen, workbench": ["autogen", true], "claude-agent-sdk": ["claude-agent-sdk", false], "Claude Agent SDK": ["claude-agent-sdk", false], "claude-agent-sdk:group-chat": ["claude-agent-sdk", true], "Claude Agent SDK, round-robin in code": ["claude-agent-sdk", true], "claude-agent-sdk:handoff": ["claude-agent-sdk", true], "Claude Agent SDK, handoff": ["claude-agent-sdk", true], "claude-agent-sdk:no-built-ins": ["claude-agent-sdk", true], "Claude Agent SDK, no built-in tools": ["claude-agent-sdk", true], "claude-agent-sdk:pipeline": ["claude-agent-sdk", true], "Claude Agent SDK, chained in code": ["claude-agent-sdk", true], "claude-agent-sdk:subagents": ["claude-agent-sdk", true], "Claude Agent SDK, subagents": ["claude-agent-sdk", true], "crewai": ["crewai", false], "CrewAI": ["crewai", false], "crewai:console": ["crewai", true], "CrewAI, human_input": ["crewai", true], "crewai:each-model-call": ["crewai", true], "CrewAI, a checkpoint on each model call": ["crewai", true], "crewai:flow": ["crewai", true], "CrewAI, a persisted Flow": ["crewai", true], "crewai:group-chat": ["crewai", true], "CrewAI, round-robin in code": ["crewai", true], "crewai:handles": ["crewai", true], "CrewAI, handles": ["crewai", true], "crewai:handoff": ["crewai", true], "CrewAI, handoff": ["crewai", true], "crewai:hierarchical": ["crewai", true], "CrewAI, hierarchical": ["crewai", true], "crewai:hierarchical-tasks": ["crewai", true], "CrewAI, hierarchical with a task per turn": ["crewai", true], "crewai:mcp": ["crewai", true], "CrewAI, tools over MCP": ["crewai", true], "crewai:mcp-sse": ["crewai", true], "CrewAI, tools over MCP\u0027s older SSE transport": ["crewai", true], "crewai:memory": ["crewai", true], "CrewAI, Memory": ["crewai", true], "crewai:no-memory": ["crewai", true], "CrewAI, without memory": ["crewai", true], "crewai:parallel-flow": ["crewai", true], "CrewAI, a Flow with parallel branches": ["crewai", true], "crewai:sequential": ["crewai", true], "CrewAI, sequential": ["crewai", true], "crewai:sqlite": ["crewai", true], "CrewAI, a task per step, SQLite": ["crewai", true], "crewai:summary": ["crewai", true], "CrewAI, summaries": ["crewai", true], "crewai:task-checkpoint": ["crewai", true], "CrewAI, its own checkpoint": ["crewai", true], "crewai:task-per-step": ["crewai", true], "CrewAI, a task per step": ["crewai", true], "crewai:whole-history": ["crewai", true], "CrewAI, whole history": ["crewai", true], "crewai:window": ["crewai", true], "CrewAI, window": ["crewai", true], "deepagents": ["deepagents", false], "Deep Agents": ["deepagents", false], "dspy": ["dspy", false], "DSPy": ["dspy", false], "dspy:cached": ["dspy", true], "DSPy, with its cache switch": ["dspy", true], "dspy:no-thinking": ["dspy", true], "DSPy, reasoning off": ["dspy", true], "google-adk": ["google-adk", false], "Google ADK": ["google-adk", false], "google-adk:agent-tools": ["google-adk", true], "Google ADK, AgentTool": ["google-adk", true], "google-adk:cached": ["google-adk", true], "Google ADK, with its cache switch": ["google-adk", true], "google-adk:group-chat": ["google-adk", true], "Google ADK, Workflow in a circle": ["google-adk", true], "google-adk:latest-round": ["google-adk", true], "Google ADK, latest round only": ["google-adk", true], "google-adk:mcp": ["google-adk", true], "Google ADK, tools over MCP": ["google-adk", true], "google-adk:sequential": ["google-adk", true], "Google ADK, Workflow in a fixed order": ["google-adk", true], "google-adk:single-turn": ["google-adk", true], "Google ADK, single-turn sub-agents": ["google-adk", true], "google-adk:summary": ["google-adk", true], "Google ADK, summaries": ["google-adk", true], "google-adk:tool-retry": ["google-adk", true], "Google ADK, tool retry": ["google-adk", true], "google-adk:transfer": ["google-adk", true], "Google ADK, transfer": ["google-adk", true], "langgraph": ["langgraph", false], "LangGraph": ["langgraph", false], "langgraph:cached": ["langgraph", true], "LangGraph, with its cache switch": ["langgraph", true], "langgraph:cleared-results": ["langgraph", true], "LangGraph, cleared results": ["langgraph", true], "langgraph:exit": ["langgraph", true], "LangGraph, exit durability": ["langgraph", true], "langgraph:graph": ["langgraph", true], "LangGraph, explicit graph": ["langgraph", true], "langgraph:group-chat": ["langgraph", true], "LangGraph, round-robin graph": ["langgraph", true], "langgraph:handles": ["langgraph", true], "LangGraph, handles": ["langgraph", true], "langgraph:handoff": ["langgraph", true], "LangGraph, handoff": ["langgraph", true], "langgraph:interrupt": ["langgraph", true], "LangGraph, interrupt in the tool": ["langgraph", true], "langgraph:mcp": ["langgraph", true], "LangGraph, tools over MCP": ["langgraph", true], "langgraph:mcp-sse": ["langgraph", true], "LangGraph, tools over MCP\u0027s older SSE transport": ["langgraph", true], "langgraph:memory": ["langgraph", true], "LangGraph, in memory": ["langgraph", true], "langgraph:pipeline": ["langgraph", true], "LangGraph, pipeline": ["langgraph", true], "langgraph:postgres": ["langgraph", true], "LangGraph, PostgreSQL": ["langgraph", true], "langgraph:postgres-per-run": ["langgraph", true], "LangGraph, PostgreSQL, a connection a run": ["langgraph", true], "langgraph:sqlite-per-run": ["langgraph", true], "LangGraph, SQLite, a connection a run": ["langgraph", true], "langgraph:streaming": ["langgraph", true], "LangGraph, streaming": ["langgraph", true], "langgraph:summary": ["langgraph", true], "LangGraph, summaries": ["langgraph", true], "langgraph:summary-trimmed": ["langgraph", true], "LangGraph, summaries with the stock trim": ["langgraph", true], "langgraph:supervisor": ["langgraph", true], "LangGraph, supervisor": ["langgraph", true], "langgraph:sync": ["langgraph", true], "LangGraph, sync durability": ["langgraph", true], "langgraph:tool-retry": ["langgraph", true], "LangGraph, tool retry": ["langgraph", true], "langgraph:two-nodes": ["langgraph", true], "LangGraph, two nodes": ["langgraph", true], "langgraph:valkey": ["langgraph", true], "LangGraph, Valkey": ["langgraph", true], "langgraph:window": ["langgraph", true], "LangGraph, window": ["langgraph", true], "langgraph-js": ["langgraph-js", false], "LangGraph.js": ["langgraph-js", false], "langgraph-js:cached": ["langgraph-js", true], "LangGraph.js, with its cache switch": ["langgraph-js", true], "llamaindex": ["llamaindex", false], "LlamaIndex": ["llamaindex", false], "llamaindex:agent-workflow": ["llamaindex", true], "LlamaIndex, AgentWorkflow": ["llamaindex", true], "llamaindex:cache-all": ["llamaindex", true], "LlamaIndex, with a cache mark on every message": ["llamaindex", true], "llamaindex:cache-option": ["llamaindex", true], "LlamaIndex, with Anthropic\u0027s cache option": ["llamaindex", true], "llamaindex:cached": ["llamaindex", true], "LlamaIndex, with its cache switch": ["llamaindex", true], "llamaindex:chat-context": ["llamaindex", true], "LlamaIndex, saved Context": ["llamaindex", true], "llamaindex:dbos": ["llamaindex", true], "LlamaIndex, DBOS runtime": ["llamaindex", true], "llamaindex:graph": ["llamaindex", true], "LlamaIndex, explicit workflow": ["llamaindex", true], "llamaindex:group-chat": ["llamaindex", true], "LlamaIndex, round-robin workflow": ["llamaindex", true], "llamaindex:handles": ["llamaindex", true], "LlamaIndex, handles": ["llamaindex", true], "llamaindex:long-memory": ["llamaindex", true], "LlamaIndex, long Memory": ["llamaindex", true], "llamaindex:mcp": ["llamaindex", true], "LlamaIndex, tools over MCP": ["llamaindex", true], "llamaindex:memory-limit": ["llamaindex", true], "LlamaIndex, limited memory": ["llamaindex", true], "llamaindex:orchestrator": ["llamaindex", true], "LlamaIndex, orchestrator": ["llamaindex", true], "llamaindex:pipeline": ["llamaindex", true], "LlamaIndex, pipeline": ["llamaindex", true], "llamaindex:react": ["llamaindex", true], "LlamaIndex, ReAct": ["llamaindex", true], "llamaindex:summary": ["llamaindex", true], "LlamaIndex, summaries": ["llamaindex", true], "llamaindex:window": ["llamaindex", true], "LlamaIndex, window": ["llamaindex", true], "mastra": ["mastra", false], "Mastra": ["mastra", false], "mastra:cached": ["mastra", true], "Mastra, with its cache switch": ["mastra", true], "mastra:whole-history": ["mastra", true], "Mastra, whole history": ["mastra", true], "agent-framework": ["agent-framework", false], "Microsoft Agent Framework": ["agent-framework", false], "agent-framework:agent-tools": ["agent-framework", true], "Microsoft Agent Framework, agents as tools": ["agent-framework", true], "agent-framework:cache-option": ["agent-framework", true], "Agent Framework, with Anthropic\u0027s cache option": ["agent-framework", true], "agent-framework:cached": ["agent-framework", true], "Agent Framework, with its cache switch": ["agent-framework", true], "agent-framework:filtered": ["agent-framework", true], "Microsoft Agent Framework, sequential with a context filter": ["agent-framework", true], "agent-framework:handoff": ["agent-framework", true], "Microsoft Agent Framework, handoff": ["agent-framework", true], "agent-framework:last-response": ["agent-framework", true], "Microsoft Agent Framework, sequential with the last response only": ["agent-framework", true], "agent-framework:mcp": ["agent-framework", true], "Microsoft Agent Framework, tools over MCP": ["agent-framework", true], "agent-framework:round-robin": ["agent-framework", true], "Microsoft Agent Framework, round-robin": ["agent-framework", true], "agent-framework:selector": ["agent-framework", true], "Microsoft Agent Framework, selector": ["agent-framework", true], "agent-framework:sequential": ["agent-framework", true], "Microsoft Agent Framework, sequential": ["agent-framework", true], "agent-framework:summary": ["agent-framework", true], "Microsoft Agent Framework, summaries": ["agent-framework", true], "agent-framework:window": ["agent-framework", true], "Microsoft Agent Framework, window": ["agent-framework", true], "agent-framework:workflow-checkpoint": ["agent-framework", true], "Microsoft Agent Framework, workflow checkpoints": ["agent-framework", true], "openai-agents": ["openai-agents", false], "OpenAI Agents SDK": ["openai-agents", false], "openai-agents:agent-tools": ["openai-agents", true], "OpenAI Agents SDK, agents as tools": ["openai-agents", true], "openai-agents:cached": ["openai-agents", true], "OpenAI Agents SDK, with Anthropic\u0027s cache option": ["openai-agents", true], "openai-agents:filtered": ["openai-agents", true], "OpenAI Agents SDK, filtered handoffs": ["openai-agents", true], "openai-agents:group-chat": ["openai-agents", true], "OpenAI Agents SDK, round-robin in code": ["openai-agents", true], "openai-agents:handoffs": ["openai-agents", true], "OpenAI Agents SDK, handoffs": ["openai-agents", true], "openai-agents:mcp": ["openai-agents", true], "OpenAI Agents SDK, tools over MCP": ["openai-agents", true], "openai-agents:non-strict": ["openai-agents", true], "OpenAI Agents SDK, schemas not strict": ["openai-agents", true], "openai-agents:pipeline": ["openai-agents", true], "OpenAI Agents SDK, chained in code": ["openai-agents", true], "openai-agents-js": ["openai-agents-js", false], "OpenAI Agents SDK for JavaScript": ["openai-agents-js", false], "openai-agents-js:cached": ["openai-agents-js", true], "OpenAI Agents SDK for JavaScript, with the AI SDK\u0027s cache switch": ["openai-agents-js", true], "openai-agents-js:non-strict": ["openai-agents-js", true], "OpenAI Agents SDK for JavaScript, schemas not strict": ["openai-agents-js", true], "pydantic-ai": ["pydantic-ai", false], "Pydantic AI": ["pydantic-ai", false], "pydantic-ai:cached": ["pydantic-ai", true], "Pydantic AI, with its cache switch": ["pydantic-ai", true], "pydantic-ai:delegation": ["pydantic-ai", true], "Pydantic AI, delegation": ["pydantic-ai", true], "pydantic-ai:group-chat": ["pydantic-ai", true], "Pydantic AI, round-robin in code": ["pydantic-ai", true], "pydantic-ai:handoff": ["pydantic-ai", true], "Pydantic AI, hand-off by output functions": ["pydantic-ai", true], "pydantic-ai:mcp": ["pydantic-ai", true], "Pydantic AI, tools over MCP": ["pydantic-ai", true], "pydantic-ai:pipeline": ["pydantic-ai", true], "Pydantic AI, programmatic hand-off": ["pydantic-ai", true], "pydantic-ai:summary": ["pydantic-ai", true], "Pydantic AI, summaries": ["pydantic-ai", true], "pydantic-ai:tool-retry": ["pydantic-ai", true], "Pydantic AI, tool retry": ["pydantic-ai", true], "pydantic-ai:window": ["pydantic-ai", true], "Pydantic AI, window": ["pydantic-ai", true], "smolagents": ["smolagents", false], "smolagents:cached": ["smolagents", true], "smolagents, with LiteLLM\u0027s cache switch": ["smolagents", true], "smolagents:group-chat": ["smolagents", true], "smolagents, round-robin in code": ["smolagents", true], "smolagents:handles": ["smolagents", true], "smolagents, results in variables": ["smolagents", true], "smolagents:handoff": ["smolagents", true], "smolagents, handoff": ["smolagents", true], "smolagents:managed": ["smolagents", true], "smolagents, managed agents": ["smolagents", true], "smolagents:managed-tool-calling": ["smolagents", true], "smolagents, managed tool-calling agents": ["smolagents", true], "smolagents:mcp": ["smolagents", true], "smolagents, tools over MCP": ["smolagents", true], "smolagents:no-saves": ["smolagents", true], "smolagents, no saves": ["smolagents", true], "smolagents:pipeline": ["smolagents", true], "smolagents, chained in code": ["smolagents", true], "smolagents:saved-memory": ["smolagents", true], "smolagents, saved memory": ["smolagents", true], "smolagents:summary": ["smolagents", true], "smolagents, summaries": ["smolagents", true], "smolagents:tool-calling": ["smolagents", true], "smolagents, tool calling": ["smolagents", true], "smolagents:window": ["smolagents", true], "smolagents, window": ["smolagents", true], "strands": ["strands", false], "Strands Agents": ["strands", false], "strands:cached": ["strands", true], "Strands Agents, with its cache switch": ["strands", true], "strands:whole-history": ["strands", true], "Strands Agents, whole history": ["strands", true], "vercel-ai": ["vercel-ai", false], "Vercel AI SDK": ["vercel-ai", false], "vercel-ai:cached": ["vercel-ai", true], "Vercel AI SDK, with its cache switch": ["vercel-ai", true], "plain": ["plain", false], "No framework": ["plain", false], "plain:graph": ["plain", true], "No framework, pruned state": ["plain", true], "plain:handles": ["plain", true], "No framework, handles": ["plain", true], "plain:handoff": ["plain", true], "No framework, handoff": ["plain", true], "plain:mcp": ["plain", true], "No framework, tools over MCP": ["plain", true], "plain:pipeline": ["plain", true], "No framework, pipeline": ["plain", true], "plain:round-robin": ["plain", true], "No framework, round-robin chat": ["plain", true], "plain:selector": ["plain", true], "No framework, selector chat": ["plain", true], "plain:summary": ["plain", true], "No framework, summaries": ["plain", true], "plain:supervised-tasks": ["plain", true], "No framework, a supervised task per turn": ["plain", true], "plain:supervisor": ["plain", true], "No framework, supervisor": ["plain", true], "plain:task-per-step": ["plain", true], "No framework, a task per step": ["plain", true], "plain:uncached": ["plain", true], "No framework, without the cache": ["plain", true], "plain:window": ["plain", true], "No framework, window": ["plain", true], "plain-js": ["plain-js", false], "No framework in Node.js": ["plain-js", false]}, "assumed": {"runs": 1000, "latency": 1.0}, "tie": 0.02, "agreement": 0.05};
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

// Hides frameworks and variants in rows, charts and sentences, and runs the chooser.

const frameworks = all("[name=framework]");
const variants = document.querySelector("[name=variants]");
const needs = all("[name=need]");
const unticked = () => frameworks.filter((box) => !box.checked);
const titleOf = (box) => box.parentElement.textContent.trim();

const names = Object.keys(RUN.names).sort((a, b) => b.length - a.length).map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
const NAME = `(?<![\\w:-])(${names.join("|") || "$^"})(?![\\w-]|:\\w)(?: \\(\\w+\\)(?=,| and |$|\\.| \\())?`;
const NAME_LIST = new RegExp(`${NAME}(?:(?:, | and )${NAME})*`, "g");
const firstWords = new Map();

// Takes the hidden names out of each list of names. Null if that leaves a list empty.
function without(isHidden, text) {
  let emptied = false;
  const left = text.replace(NAME_LIST, (list) => {
    const every = [...list.matchAll(new RegExp(NAME, "g"))];
    const kept = every.filter((found) => !isHidden(...RUN.names[found[1]])).map((found) => found[0]);
    emptied ||= !kept.length;
    return kept.length === every.length ? list : joined(kept);
  });
  return emptied ? null : left;
}

function rewrite(element, change) {
  for (const node of [...element.childNodes].filter((each) => each instanceof Text)) {
    if (!firstWords.has(node)) firstWords.set(node, node.data);
    node.data = change(firstWords.get(node));
  }
}

function filter() {
  // A framework's own page stays whole.
  const hidden = new Set(unticked().map((box) => box.value).filter((name) => name !== document.body.dataset.about));
  const isHidden = (framework, isVariant) => hidden.has(framework) || (isVariant && !variants.checked);
  for (const each of all("[data-of], [data-variant]")) {
    each.classList.toggle("filtered", isHidden(each.dataset.of, "variant" in each.dataset));
  }
  if (!hidden.size && variants.checked && !firstWords.size) return;
  for (const each of all(".said")) {
    each.classList.remove("filtered");
    rewrite(each, (text) => without(isHidden, text) ?? (each.classList.add("filtered"), text));
  }
  for (const each of all(".sentences, td small, td.prose")) {
    const between = each.matches("small") ? " \u00b7 " : " ";
    const parts = (text) => text.split(each.matches("small") ? between : /(?<=\.) /);
    rewrite(each, (text) => parts(text).map((part) => without(isHidden, part)).filter(Boolean).join(between));
  }
  for (const each of all(".reasons")) each.classList.toggle("filtered", !each.querySelector("li:not(.filtered)"));
}

function choose() {
  const status = document.getElementById("chosen");
  if (!status) return;
  const ticked = needs.filter((box) => box.checked).map((box) => box.value);
  const [wanted, stock] = [ticked.filter((need) => need !== "stock"), ticked.includes("stock")];
  const found = { "Met": [], "Not met": [], "Not measured or unclear": [] };
  for (const row of all("#chooser tr[data-of]")) {
    const remarks = new Set();
    const states = wanted.map((need) => {
      const [state, ...more] = row.getAttribute(`data-need-${need}`).split(" ");
      const byVariant = more.includes("variant") && variants.checked && !stock;
      if (byVariant) remarks.add("by a variant");
      if (more.includes("mostly")) remarks.add("mostly");
      return byVariant ? "met" : state === "glue" ? (stock ? "unmet" : "met") : state;
    });
    const outcome = states.includes("unmet") ? "Not met" : states.includes("unknown") ? "Not measured or unclear" : "Met";
    const remark = outcome === "Met" && remarks.size ? ` (${[...remarks].join(", ")})` : "";
    row.hidden = outcome !== "Met";
    if (!row.matches(".filtered")) found[outcome].push(row.cells[0].textContent + remark);
  }
  for (const each of all("[data-only-for]")) each.hidden = !wanted.includes(each.dataset.onlyFor);
  if (!found.Met.length) found.Met.push("none");
  const sentences = Object.entries(found).filter(([, titles]) => titles.length).map(([what, titles]) => `${what}: ${titles.join(", ")}.`);
  status.textContent = wanted.length ? sentences.join(" ") : "";
}

function sayWhatIsEmpty() {
  const isEmpty = (part) => !part.querySelector("[data-of]:not(.filtered, [hidden])");
  for (const each of all(".figures tbody")) each.classList.toggle("filtered", isEmpty(each));
  for (const block of all(".block")) {
    let line = block.querySelector(":scope > .nothing-left");
    if (!line) block.append((line = Object.assign(document.createElement("p"), { className: "nothing-left" })));
    const left = all("[data-of]", block);
    block.classList.toggle("empty", left.length > 0 && isEmpty(block));
    const onlyVariants = !variants.checked && left.every((each) => "variant" in each.dataset);
    line.textContent = `Nothing is left here: ${onlyVariants ? "it has only variants, which you have hidden" : "your settings hide all of it"}.`;
  }
}

// Sorts tables, carries the settings from page to page, and brings the reader back to where they were.

// Sorting

const firstPlaces = new Map();
const collator = new Intl.Collator("en", { numeric: true });

function sortKey(row, column) {
  const shown = row.cells[column].firstChild;
  const text = shown && !shown.querySelector?.(".warning") && !shown.matches?.(".warning") ? shown.textContent.trim() : "";
  const number = /^~?([-+\u2212]?)\$?(\d[\d,]*(?:\.\d+)?(?:e[-+]?\d+)?)/.exec(text);
  const rank = "unranked" in row.dataset && column ? 3 : 0;
  if (amounts.get(shown) != null && shown.dataset.ratio?.startsWith("gap")) return { rank, number: amounts.get(shown) };
  if (number && column) return { rank, number: Number(number[2].replaceAll(",", "")) * (/[-\u2212]/.test(number[1]) ? -1 : 1) };
  if (text === "tie") return { rank, number: 0 };
  return { rank: rank + (text === "" || text === DASH ? 2 : 1), text };
}

// A sorted table is one ranking: figures, then words, then what was not measured, and last the rows that have no rank.
function sort(table, column, direction) {
  if (!firstPlaces.has(table)) firstPlaces.set(table, all("tr[data-of]", table).map((row) => [row, row.parentElement]));
  for (const heading of table.tHead.rows[0].cells) heading.ariaSort = heading.cellIndex === column ? direction : null;
  table.classList.toggle("sorted", Boolean(direction));
  if (!direction) return firstPlaces.get(table).forEach(([row, group]) => group.append(row));
  const sign = direction === "descending" ? -1 : 1;
  const rows = firstPlaces.get(table).map(([row]) => ({ row, ...sortKey(row, column) }));
  rows.sort((a, b) => a.rank - b.rank || sign * ("text" in a ? collator.compare(a.text, b.text) : a.number - b.number));
  table.tBodies[0].append(...rows.map(({ row }) => row));
}

const sortedBy = () => all("[aria-sort]").map((heading) => [heading.closest("table"), heading.cellIndex, heading.ariaSort]);

function sortNext(heading) {
  const direction = { ascending: "descending", descending: null }[heading.ariaSort];
  sort(heading.closest("table"), heading.cellIndex, direction === undefined ? "ascending" : direction);
  remember("sort", sortedBy().map(([table, column, way]) => [table.id, column, way].join(".")));
  sayWhatIsEmpty();
}

// Settings

const CARRIED = [...Object.keys(fields), "hide", "variants", "need"];

function sayWhatIsSet() {
  const prices = ["input", "output"].filter((name) => given(name) !== null).map((name) => `$${english(given(name))} ${name}`);
  const hidden = [...unticked().map(titleOf), ...(variants.checked ? [] : ["variants"])];
  const wrong = Object.values(fields).filter((field) => field.value.trim() && given(field.name) === null);
  for (const field of Object.values(fields)) field.ariaInvalid = wrong.includes(field) ? "true" : null;
  const said = [
    prices.length && `At your prices for every model: ${prices.join(" and ")}, a million tokens. Cached input keeps its discount.`,
    given("runs") !== null && `${english(given("runs"))} conversations or runs.`,
    given("latency") !== null && `${english(given("latency"))} s a model call.`,
    hidden.length && `Hidden: ${hidden.length > 4 ? `${unticked().length} frameworks${variants.checked ? "" : " and variants"}` : joined(hidden)}.`,
    wrong.length && `Not a number, so not used: ${wrong.map((field) => field.value).join("; ")}.`,
  ].filter(Boolean);
  const line = document.getElementById("in-effect");
  line.hidden = !said.length;
  line.firstChild.textContent = "fixed" in document.body.dataset ? "Your settings do not apply on this page, which has the run's prices." : said.join(" ");
}

function apply() {
  sayWhatIsSet();
  if ("fixed" in document.body.dataset) return;
  reprice();
  filter();
  rank();
  choose();
  for (const each of sortedBy()) sort(...each);
  sayWhatIsEmpty();
}

function restore() {
  for (const [name, field] of Object.entries(fields)) field.value = query.get(name) ?? "";
  for (const box of frameworks) box.checked = !query.getAll("hide").includes(box.value);
  for (const box of needs) box.checked = query.getAll("need").includes(box.value);
  variants.checked = query.get("variants") !== "off";
  for (const [id, column, direction] of query.getAll("sort").map((text) => text.split("."))) {
    const table = document.getElementById(id);
    const known = table?.matches(".figures") && table.tHead.rows[0].cells[Number(column)];
    if (known && ["ascending", "descending"].includes(direction)) sort(table, Number(column), direction);
  }
  apply();
}

function store() {
  for (const name of Object.keys(fields)) remember(name, given(name) === null ? [] : [given(name)]);
  remember("hide", unticked().map((box) => box.value));
  remember("variants", variants.checked ? [] : ["off"]);
  if (needs.length) remember("need", needs.filter((box) => box.checked).map((box) => box.value));
  apply();
}

// Leaving and coming back

const folds = () => all("main details");

// The place goes into this page's URL for the Back button, and into a link to the evidence for its way back.
function leave(event) {
  const link = event.target.closest("a[href]");
  const written = link && (link.dataset.href ??= link.getAttribute("href"));
  if (!written || /^(#|https?:)|\.csv$/.test(written)) return;
  const address = new URL(link.href);
  const place = { at: Math.round(scrollY), open: folds().flatMap((fold, index) => (fold.open ? [index] : [])).join("-") };
  if (/^(\.\.\/)?evidence\//.test(written)) {
    const back = new URLSearchParams(query);
    for (const [name, value] of Object.entries(place)) back.set(name, value);
    address.searchParams.set("back", `${document.body.dataset.here}?${back}`);
    // The evidence cannot work out a figure that rests on several cells, or on the reader's own prices.
    if (/^[~+$-]*\d/.test(link.textContent)) {
      const heading = link.closest("table")?.tHead?.rows[0].cells[link.closest("td")?.cellIndex];
      address.searchParams.set("clicked", [heading?.innerText.replace(/\s+/g, " ").trim(), link.textContent].filter(Boolean).join(": "));
    }
  } else {
    address.search = new URLSearchParams([...query].filter(([name]) => CARRIED.includes(name)));
  }
  link.href = address;
  const staysOpen = event.type !== "click" || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!staysOpen) for (const [name, value] of Object.entries(place)) remember(name, [value]);
}

function comeBack() {
  if (!query.has("at") || !query.has("open")) return;
  const [at, open] = [Number(query.get("at")), query.get("open").split("-")];
  folds().forEach((fold, index) => (fold.open = open.includes(String(index))));
  scrollTo(0, at);
  for (const name of ["at", "open"]) remember(name, []);
}

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function closeMenus(event) {
  for (const menu of all("nav details")) if (event.key === "Escape" || (!event.key && !menu.contains(event.target))) menu.open = false;
}

for (const each of all("#settings, #chooser fieldset")) each.hidden = false;
for (const heading of all(".figures thead th")) {
  const button = Object.assign(document.createElement("button"), { type: "button", title: "Sort" });
  button.append(...heading.childNodes);
  button.addEventListener("click", () => sortNext(heading));
  heading.append(button);
}
for (const each of [...Object.values(fields), ...frameworks, variants, ...needs]) each.addEventListener("input", store);
document.getElementById("reset").addEventListener("click", () => {
  for (const name of [...CARRIED, "sort"]) remember(name, []);
  for (const [table] of sortedBy()) sort(table, 0, null);
  restore();
});
for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, leave);
for (const type of ["click", "keydown"]) addEventListener(type, closeMenus);
addEventListener("hashchange", reveal);
// After Back, a browser fills the fields again as it remembers them, and only then shows the page.
addEventListener("pageshow", () => (restore(), comeBack()));
restore();
reveal();

// Searches the published claims. This runs on every page, after page.js.
if (document.getElementById("claims")) {
  const search = document.getElementById("claim-search");
  const [words, verdict] = search.querySelectorAll("input, select");
  const count = document.getElementById("claim-count");
  const tally = count.textContent;
  // Figures and rules name many frameworks that a claim is not about, so only its own words are searched.
  const claims = [...document.querySelectorAll(".claim")].map((claim) => {
    const said = [claim.parentElement.querySelector("h2"), ...claim.querySelectorAll("h3, h4, .note")];
    return { claim, text: said.map((each) => each.textContent).join(" ").toLowerCase() };
  });

  const filter = () => {
    const wanted = words.value.toLowerCase().split(/\s+/);
    for (const { claim, text } of claims) {
      claim.hidden = !wanted.every((word) => text.includes(word)) || ![claim.dataset.verdict, ""].includes(verdict.value);
    }
    for (const group of document.querySelectorAll(".claim-group")) group.hidden = !group.querySelector(".claim:not([hidden])");
    const left = claims.filter(({ claim }) => !claim.hidden).length;
    count.textContent = left === claims.length ? tally : `Showing ${left || "none"} of ${claims.length} claims.`;
  };

  search.addEventListener("input", () => {
    filter();
    for (const field of [words, verdict]) remember(field.name, field.value ? [field.value] : []);
  });
  words.value = query.get("q") ?? "";
  verdict.selectedIndex = Math.max(0, [...verdict.options].findIndex((option) => option.value === query.get("verdict")));
  search.hidden = false;
  filter();
}
