// The answer field: a key that makes a resend harmless, thinking time, and keys on the screen.

(() => {
  const DOUBLE_CLICK_MS = 700;
  const NOTICE_MS = 8000;
  const LATE_MS = 2000;
  const form = () => live.root.querySelector("form[data-answer]");
  const field = () => document.getElementById("word");
  let task, sawCardAfterMs, firstKeyMs, sending, lastSent, noticeTimer;

  // crypto.randomUUID does not exist over plain HTTP.
  const newKey = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

  function setText(text) {
    field().value = text;
    field().dispatchEvent(new Event("input", { bubbles: true }));
  }

  function showNotice(text) {
    clearTimeout(noticeTimer);
    document.getElementById("notice").textContent = text;
    live.show("notice", Boolean(text));
    if (text) noticeTimer = setTimeout(showNotice, NOTICE_MS, "");
  }

  function startTask(isFirst) {
    const late = Math.max(0, live.now() - live.time("opens"));
    // After a refresh there is no telling when the child first saw the card.
    sawCardAfterMs = isFirst && late > LATE_MS ? null : late;
    sending = null;
    live.show("unsent", false);
    setText("");
  }

  document.addEventListener("live:update", ({ detail }) => {
    if (detail.notice) showNotice(detail.notice);
    if (!field()) return;
    const state = live.screen().dataset;
    if (state.task !== task) startTask(detail.isFirst);
    const lostFocus = state.task !== task || document.activeElement === document.body;
    if ("canAnswer" in state && lostFocus) field().focus({ preventScroll: true });
    task = state.task;
  });

  live.root.addEventListener("input", ({ target }) => {
    if (target !== field()) return;
    if (!target.value) firstKeyMs = undefined;
    else if (live.time("opens") && sawCardAfterMs !== null) {
      firstKeyMs ??= Math.max(0, Math.round(live.now() - live.time("opens") - sawCardAfterMs));
    }
    for (const model of live.root.querySelectorAll("[data-cover]")) {
      model.classList.toggle("is-covered", Boolean(target.value));
    }
  });

  for (const type of ["paste", "drop"]) {
    live.root.addEventListener(type, (event) => event.target === field() && event.preventDefault());
  }

  live.root.addEventListener("click", ({ target }) => {
    const key = target.closest("[data-key]")?.dataset.key;
    if (key === undefined || !field()) return;
    const { value, selectionStart: from, selectionEnd: to } = field();
    const caret = key ? from + key.length : Math.max(0, from - 1);
    setText(key ? value.slice(0, from) + key + value.slice(to) : value.slice(0, caret) + value.slice(to));
    field().setSelectionRange(caret, caret);
    if (target.closest(".keys")) field().focus();
  });

  live.root.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.elt !== form()) return void (sending = null);
    const [word, round] = [field().value, live.screen().dataset.round];
    const isDouble = performance.now() - (lastSent?.at ?? -Infinity) < DOUBLE_CLICK_MS;
    const earlier = sending ?? (isDouble ? lastSent : null);
    const isResend = earlier?.word === word && earlier.round === round;
    sending = { word, round, key: isResend ? earlier.key : newKey() };
    Object.assign(detail.parameters, { round, key: sending.key, first_key_ms: firstKeyMs ?? "" });
    showNotice("");
  });

  document.addEventListener("live:acted", ({ detail: { xhr } }) => {
    if (!sending) return;
    live.show("unsent", xhr.status !== 200);
    if (xhr.status !== 200) return;
    lastSent = { ...sending, at: performance.now() };
    sending = null;
    if (!field()) return;
    if (!("keepTyping" in live.screen().dataset) && field().value === lastSent.word) setText("");
    field().focus({ preventScroll: true });
  });

  // A word that did not get through goes again before the next poll, unless it has been changed.
  document.addEventListener("live:ask", (event) => {
    if (!sending || document.getElementById("unsent").hidden) return;
    if (field()?.value === sending.word) {
      event.preventDefault();
      return htmx.trigger(form(), "submit");
    }
    sending = null;
    live.show("unsent", false);
  });

  setInterval(() => {
    form()?.classList.toggle("is-cooling", live.now() < live.time("waitUntil"));
  }, 250);
})();
