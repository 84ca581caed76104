// Reports: print on arrival, close a menu, and unfold what belongs on paper.

const address = new URL(location.href);
if (address.searchParams.has("print")) {
  // Taken off the address first, so that Back and Refresh do not print again.
  address.searchParams.delete("print");
  history.replaceState(null, "", address);
  addEventListener("load", () => document.fonts.ready.then(() => window.print()));
}

addEventListener("beforeprint", () => {
  for (const folded of document.querySelectorAll("[data-open-to-print]")) folded.open = true;
});

document.addEventListener("click", (event) => {
  const menu = document.querySelector(".menu[open]");
  if (menu && !menu.contains(event.target)) menu.open = false;
});

document.addEventListener("keydown", (event) => {
  const menu = document.querySelector(".menu[open]");
  if (menu && event.key === "Escape") {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});
