// A classic script, because it must run even where modules cannot, as under file://.
// It is also why these words are not in the locale files.

/** A paste that comes while the page is still loading is kept for it. */
let earlyPaste = "";
addEventListener("paste", ({ clipboardData }) => {
  if (document.body.classList.contains("loading"))
    earlyPaste = clipboardData?.getData("text/plain") ?? "";
});

import("./main.js")
  .then((main) => main.start(() => earlyPaste))
  .catch((error) => {
    const korean = navigator.language.startsWith("ko");
    /** @type {[string, string]} */
    let advice = [
      "A file is missing or was blocked. Reload the page. In a checkout, run `cargo xtask serve`, which builds the WebAssembly module first.",
      "파일이 없거나 차단되었습니다. 새로 고침해 보세요. 소스에서 실행 중이라면 `cargo xtask serve`로 WebAssembly 모듈부터 빌드하세요.",
    ];
    if (typeof WebAssembly !== "object") {
      advice = [
        "WebAssembly is off in this browser. Turn it on, or use a current Chrome, Firefox or Safari.",
        "이 브라우저에서는 WebAssembly가 꺼져 있습니다. 설정에서 켜거나 최신 Chrome, Firefox, Safari를 사용하세요.",
      ];
    } else if (location.protocol === "file:" && !document.getElementById("wasm")) {
      advice = [
        "Browsers do not load WebAssembly from a folder. Run `cargo xtask serve`, or open the single file tornado.html.",
        "브라우저는 폴더에서 직접 연 WebAssembly를 불러오지 않습니다. `cargo xtask serve`를 실행하거나 단일 파일 tornado.html을 여세요.",
      ];
    }
    const title = korean ? "시뮬레이터를 시작하지 못했습니다." : "The simulator could not start.";
    const failure = Object.assign(document.createElement("p"), { id: "failure", role: "alert" });
    failure.textContent = `${title}\n\n${advice[korean ? 1 : 0]}\n\n${error}`;
    document.documentElement.lang = korean ? "ko" : "en";
    document.body.replaceChildren(failure);
  });
