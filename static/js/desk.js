// Small conveniences for teachers' pages: data-print, data-copy, data-confirm, data-submit-on-change.

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) window.print();

  const copier = event.target.closest("[data-copy]");
  if (copier) {
    document.getElementById(copier.dataset.copy).select();
    // The clipboard API does not exist over plain HTTP, which is how a laptop serves a room.
    const copied = document.execCommand("copy");
    copier.lastElementChild.textContent = copied ? "Copied" : "Press Ctrl+C";
    if (copied) copier.focus();
  }
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});

document.addEventListener("change", (event) => {
  if (event.target.closest("[data-submit-on-change]")) event.target.form.requestSubmit();
});
