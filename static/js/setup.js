// Shows only the settings that apply to the chosen way of playing.

for (const form of document.querySelectorAll("form.setup")) {
  const update = () => {
    const mode = new FormData(form).get("mode");
    for (const row of form.querySelectorAll("[data-modes]")) {
      row.hidden = !row.dataset.modes.split(" ").includes(mode);
    }
  };
  form.addEventListener("change", update);
  update();
}
