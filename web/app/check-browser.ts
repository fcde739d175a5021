// Runs before the page, in any browser, so it uses no recent syntax. It tests for the newest features that the page
// needs, which came with the versions in `scripts/build.ts`.

const recentEnough =
  "toSpliced" in Array.prototype &&
  "HTMLDialogElement" in window &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, blue)");

if (!recentEnough) {
  const app = document.getElementById("app") as HTMLElement;
  app.id = "too-old"; // so that the page is not drawn over it
  app.textContent = app.getAttribute("data-too-old");
}
