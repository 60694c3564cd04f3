// A phone's number pad suits centimetres and kilograms. Feet, stones and an answer to a question need its letters.

const measures = document.querySelector(".measures");

function chooseKeyboards() {
  const metric = measures.querySelector("[name=units]:checked")?.value !== "imperial";
  for (const input of measures.querySelectorAll("input[type=text]")) {
    input.inputMode = metric && !input.hasAttribute("aria-invalid") ? "decimal" : "text";
  }
}

measures.addEventListener("change", chooseKeyboards);
chooseKeyboards();
