// Shows a correction at once, where the page alone would have to be sent and set again.

function show(fieldset) {
  const word = fieldset.closest("details");
  const gloss = word.querySelectorAll(".gloss")[[...word.querySelectorAll("fieldset")].indexOf(fieldset)];
  const typed = fieldset.querySelector("[name^=typed]").value.trim();
  const radios = [...fieldset.querySelectorAll("[type=radio]")];
  const lemmaOf = (radio) => radio.parentNode.querySelector(".word").textContent;
  const automatic = radios.find((radio) => radio.value === "automatic") ?? radios[0];
  const chosen = typed ? (radios.find((radio) => lemmaOf(radio) === typed) ?? automatic) : radios.find((radio) => radio.checked);
  gloss.dataset.served ??= gloss.className;
  gloss.querySelector(".lemma .word").textContent = typed || lemmaOf(chosen);
  gloss.querySelector(".morphology").textContent = chosen.parentNode.querySelector(".morphology").textContent;
  if (!typed && chosen.value === "") gloss.className = gloss.dataset.served;
  else gloss.className = !typed && chosen.value === "automatic" ? "gloss" : "gloss corrected";
}

function close(word) {
  word.open = false;
  word.querySelector("summary").focus({ preventScroll: true });
}

function improve(form) {
  let unsaved = "unsaved" in form.dataset;
  let sending = false;
  const status = form.querySelector("[role=status]");
  const shown = () => form.querySelectorAll(".corrected").length;
  const elsewhere = (parseInt(status.textContent.replaceAll(",", "")) || 0) - shown();
  const count = () => {
    const total = elsewhere + shown();
    status.textContent = total ? `${total} correction${total === 1 ? "" : "s"}` : "";
  };
  form.querySelector(".apply").hidden = true;

  form.addEventListener("input", ({ target }) => {
    const fieldset = target.closest("fieldset");
    if (!fieldset) return;
    if (target.type === "radio") fieldset.querySelector("[name^=typed]").value = "";
    show(fieldset);
    count();
    unsaved = true;
  });

  // Going back to the page brings back its fields, but not what they had changed.
  addEventListener("pageshow", () => {
    sending = false;
    for (const field of form.querySelectorAll("fieldset input")) {
      if (field.value && (field.checked || field.type === "text")) show(field.closest("fieldset"));
    }
    count();
  });

  form.addEventListener("click", (event) => {
    if (event.target.matches(".slip button")) {
      event.preventDefault();
      close(event.target.closest("details"));
    }
  });

  document.addEventListener("keydown", (event) => {
    const word = form.querySelector("details[open]");
    const isDone = event.key === "Enter" && event.target.matches(".slip input") && !event.isComposing;
    if (word && (isDone || event.key === "Escape")) {
      event.preventDefault();
      close(word);
    }
  });

  form.addEventListener("toggle", ({ target }) => {
    const covered = target.open && target.getBoundingClientRect().bottom - target.querySelector(".slip").getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered + 12);
  }, true);

  form.addEventListener("submit", ({ submitter }) => {
    if (submitter?.name === "download") unsaved = false;
    else sending = true;
  });

  addEventListener("beforeunload", (event) => {
    if (unsaved && !sending) event.preventDefault();
  });
}

document.querySelectorAll(".annotated").forEach(improve);
