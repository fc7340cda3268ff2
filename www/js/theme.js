// Sets the theme before the first paint, which a module would be too late for.

{
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    theme = JSON.parse(localStorage.getItem("sand-tornado.preferences") ?? "").theme ?? theme;
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  document.documentElement.dataset.theme = theme;
}
