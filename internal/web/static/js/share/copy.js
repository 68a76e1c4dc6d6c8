/**
 * Makes a button copy a field's text. Over plain HTTP there is no clipboard, and the text is left selected.
 * @param {HTMLElement} button @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function copiesField(button, field) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected: now copy it";
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
}
