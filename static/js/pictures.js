// The picture password: three picks, in order.

const form = document.getElementById("secret");
const slots = [...form.querySelectorAll(".secret__slots li")];
const buttons = [...form.querySelectorAll(".secret__pictures button")];
let picked = [];

function show() {
  form.elements.pictures.value = picked.map((button) => button.value).join(" ");
  for (const button of buttons) button.setAttribute("aria-pressed", picked.includes(button));
  slots.forEach((slot, place) => {
    const picture = picked[place]?.querySelector("img").cloneNode();
    if (picture) picture.alt = picked[place].textContent;
    if (slot.firstChild?.src !== picture?.src) slot.replaceChildren(picture ?? "");
  });
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    if (picked.includes(button)) picked = picked.filter((other) => other !== button);
    else if (picked.length < slots.length) picked.push(button);
    show();
    if (picked.length === slots.length) form.elements.go.focus();
  });
}

form.elements.undo.addEventListener("click", () => {
  picked.pop();
  show();
});

// Enter after the name moves on to the pictures, where it would otherwise send half a sign-in.
form.elements.name?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && picked.length < slots.length) {
    event.preventDefault();
    buttons[0].focus();
  }
});
