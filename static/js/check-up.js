// Says each word of a check-up. With no working voice on the device, it runs look, cover, write.

(() => {
  const VOICE_PATIENCE_MS = 2000;
  // These mean "not just now". Any other error means that the voice does not work.
  const HARMLESS = ["interrupted", "canceled", "not-allowed"];
  const find = (selector) => live.root.querySelector(selector);
  const prompt = () => find("[data-script]")?.dataset;
  const script = () => JSON.parse(atob(prompt().script));
  const place = () => `${location.pathname} ${prompt().number}`;
  let started;
  let hasWaited = !window.speechSynthesis;
  let isBroken = false;

  function goTo(step) {
    const field = find("#word");
    find("#check-up").dataset.step = step;
    find("[name=covered]").value = step === "look" || step === "write" ? "yes" : "";
    find("#model").textContent = step === "look" ? script()[0] : "";
    if (step === "look") {
      // A word that has been seen stays a covered word, even if a refresh finds a voice.
      sessionStorage.setItem("check-up-seen", place());
      field.value = "";
    }
    (step === "look" ? find("[data-step-to=write]") : field).focus({ preventScroll: true });
  }

  function speak() {
    const [speaker, asked] = [voice.localVoice("en"), started];
    speechSynthesis.cancel();
    for (const text of script()) {
      const part = new SpeechSynthesisUtterance(text);
      part.addEventListener("error", ({ error }) => {
        if (HARMLESS.includes(error) || isBroken || asked !== started) return;
        isBroken = true;
        goTo("look");
      });
      speechSynthesis.speak(Object.assign(part, { voice: speaker, lang: speaker.lang, rate: 0.85 }));
    }
  }

  function start() {
    if (!prompt() || live.time("paused")) window.speechSynthesis?.cancel();
    if (!prompt()) started = undefined;
    if (!prompt() || live.time("paused")) return;
    const asked = `${place()} ${"covered" in prompt()}`;
    if (asked === started) return;
    const mustCover = "covered" in prompt() || isBroken || sessionStorage.getItem("check-up-seen") === place();
    const canSpeak = !mustCover && voice.localVoice("en");
    if (!canSpeak && !mustCover && !hasWaited) return;
    started = asked;
    goTo(canSpeak ? "listen" : "look");
    if (canSpeak) speak();
  }

  live.root.addEventListener("click", ({ target }) => {
    const step = target.closest("[data-step-to]")?.dataset.stepTo;
    if (step) goTo(step);
    if (!target.closest("[data-replay]")) return;
    if (!voice.localVoice("en")) return goTo("look");
    speak();
    find("#word").focus({ preventScroll: true });
  });

  // The second click of a double click would land on the next word's button, and skip that too.
  const stopDoubleSkip = (event) => event.detail > 1 && event.target.closest("#pass") && event.stopPropagation();
  live.root.addEventListener("click", stopDoubleSkip, { capture: true });

  document.addEventListener("live:update", start);
  window.speechSynthesis?.addEventListener("voiceschanged", start);
  setTimeout(() => {
    hasWaited = true;
    start();
  }, VOICE_PATIENCE_MS);
})();
