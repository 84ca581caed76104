// Keeps a screen up to date with one long-poll, and runs its timer on the server's clock.
//
// Every reply is the whole screen. Only the [data-region] elements that differ are replaced, so an
// update never takes typing or focus. Other scripts listen for "live:update" on the document.

const live = (() => {
  const RETRY_MS = 1500;
  const ACTION_PATIENCE_MS = 8000;
  const CLOCK_JUMP_MS = 1500;
  const root = document.getElementById("live");
  const sources = new Map();
  const seen = new Set();
  let clockOffset = -Infinity;
  let stale = false;
  let nextAsk, landing;

  const screen = () => root.firstElementChild;
  const time = (name) => Number(screen().dataset[name]) || null;
  const now = () => time("paused") ?? performance.now() + clockOffset;
  const regions = (within) => within.querySelectorAll("[data-region]");
  const show = (id, on) => document.getElementById(id)?.toggleAttribute("hidden", !on);

  // The reply that travelled fastest gives the best offset, unless the device has slept since.
  function setClock(receivedAt) {
    const offset = time("now") - receivedAt;
    if (offset > clockOffset || clockOffset - offset > CLOCK_JUMP_MS) clockOffset = offset;
  }

  function remember(within) {
    for (const region of regions(within)) sources.set(region.id, region.innerHTML);
  }

  function swap(next) {
    const current = screen();
    if (next.dataset.layout !== current.dataset.layout) {
      remember(next);
      current.replaceWith(next);
      return [next];
    }
    for (const name of Object.keys(current.dataset)) delete current.dataset[name];
    Object.assign(current.dataset, next.dataset);
    const changed = [...regions(next)].filter((each) => sources.get(each.id) !== each.innerHTML);
    return changed.flatMap((region) => {
      const added = [...region.children];
      sources.set(region.id, region.innerHTML);
      document.getElementById(region.id).replaceChildren(...region.childNodes);
      return added;
    });
  }

  // What has a data-once key animates and sounds only the first time that it arrives.
  function announce({ notice = "", isFirst = false } = {}) {
    const all = [...root.querySelectorAll("[data-once]")];
    const arrived = all.filter((each) => !seen.has(each.dataset.once));
    for (const each of arrived) {
      seen.add(each.dataset.once);
      each.classList.add("is-new");
    }
    tick();
    if (document.activeElement === document.body) root.querySelector("[data-autofocus]")?.focus();
    document.dispatchEvent(new CustomEvent("live:update", { detail: { arrived, notice, isFirst } }));
  }

  function tick() {
    const [opens, closes] = [time("opens"), time("closes")];
    const untilOpen = opens && !time("paused") ? opens - now() : 0;
    screen().classList.toggle("is-rolling", untilOpen > 0);
    clearTimeout(landing);
    if (untilOpen > 0) landing = setTimeout(tick, untilOpen);
    const left = Math.max(0, closes - Math.max(now(), opens));
    const seconds = Math.ceil(left / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    for (const timer of root.querySelectorAll("[data-timer]")) {
      timer.classList.toggle("is-off", !closes);
      const label = timer.querySelector("[data-time-left]");
      if (label.textContent === text) continue;
      label.textContent = text;
      timer.style.setProperty("--left", opens ? Math.min(1, left / (closes - opens)) : 1);
    }
  }

  function ask(delayMs = 0) {
    clearTimeout(nextAsk);
    nextAsk = setTimeout(() => {
      const turn = new CustomEvent("live:ask", { cancelable: true });
      if (!document.hidden && document.dispatchEvent(turn)) htmx.trigger(root, "ask");
    }, delayMs);
  }

  function failed() {
    stale = true;
    show("offline", true);
    ask(RETRY_MS * (0.5 + Math.random()));
  }

  function askAfresh() {
    stale = true;
    htmx.trigger(root, "htmx:abort");
    ask();
  }

  htmx.defineExtension("regions", {
    handleSwap(style, _target, fragment) {
      const next = fragment.querySelector(".screen");
      if (style !== "regions" || !next) return style === "regions" && [];
      const notice = next.querySelector("[data-notice]")?.textContent;
      const added = swap(next);
      stale = false;
      setClock(performance.now());
      for (const each of added) htmx.process(each);
      announce({ notice });
      return [];
    },
  });

  root.addEventListener("htmx:configRequest", ({ detail }) => {
    const isPoll = detail.elt === root;
    detail.timeout = isPoll && !stale ? Number(root.dataset.patience) : ACTION_PATIENCE_MS;
    if (isPoll && !stale) detail.parameters.watch = screen().dataset.watch;
  });
  root.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (xhr.getResponseHeader("HX-Redirect")) return;
    // The game is gone or the sign-in has changed, and a whole page can say which.
    if (xhr.status === 403 || xhr.status === 404) return location.reload();
    if (xhr.status >= 400) return failed();
    if (xhr.status) {
      show("offline", false);
      ask();
    }
  });
  root.addEventListener("htmx:sendError", failed);
  root.addEventListener("htmx:timeout", failed);
  addEventListener("offline", () => show("offline", true));
  addEventListener("online", askAfresh);
  addEventListener("pageshow", (event) => event.persisted && askAfresh());
  document.addEventListener("visibilitychange", askAfresh);

  remember(root);
  setClock(performance.getEntriesByType("navigation")[0]?.responseStart ?? performance.now());
  document.addEventListener("DOMContentLoaded", () => {
    announce({ isFirst: true });
    setInterval(tick, 250);
    ask();
  });

  return { root, screen, now, time, show };
})();
