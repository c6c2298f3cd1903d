/** Three comforts: a link opens the fold that it leads to, commands can be copied, and the map lights a service's links. */
export const SCRIPT = `
function reveal(hash) {
  const fold = document.getElementById(hash.slice(1));
  if (!(fold instanceof HTMLDetailsElement)) return;
  fold.open = true;
  fold.querySelector("summary").focus();
}
reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));
// A second click on one link changes no hash.
addEventListener("click", ({ target }) => reveal(target.closest("a")?.getAttribute("href") ?? ""));

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = "Copied";
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}

const map = document.querySelector(".map");
const items = [...document.querySelectorAll("[data-ends]")];
const endsOf = (item) => item.dataset.ends.split(" ");
function light(chosen) {
  const touches = (item) => item === chosen || endsOf(item).includes(chosen.dataset.ends);
  const wires = chosen ? items.filter(touches) : [];
  const services = new Set(wires.flatMap(endsOf));
  for (const item of items) item.classList.toggle("dim", !!chosen && !wires.includes(item) && !services.has(item.dataset.ends));
}
for (const type of ["pointerover", "focusin"]) map?.addEventListener(type, ({ target }) => light(target.closest("[data-ends]")));
for (const type of ["pointerleave", "focusout"]) map?.addEventListener(type, () => light(null));
`;
