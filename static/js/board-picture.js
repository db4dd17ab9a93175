// The board as a PNG, to save or share. It is drawn in the browser from what is on the screen.
(() => {
  const WIDTH = 1600; // pixels, so that a phone's picture is as sharp as a desktop's
  const panel = () => document.querySelector("#picture");
  let file,
    latest = 0;

  function show(state) {
    for (const part of panel().querySelectorAll("[data-when]")) part.hidden = part.dataset.when !== state;
  }

  async function draw() {
    const turn = ++latest,
      frame = document.querySelector("#workspace .board-frame");
    panel().querySelector("#picture-hide").checked = document.body.classList.contains("anonymous");
    show("drawing");
    try {
      if (!window.modernScreenshot) await load(panel().dataset.library);
      const canvas = await window.modernScreenshot.domToCanvas(frame, {
        scale: WIDTH / frame.offsetWidth,
        backgroundColor: getComputedStyle(document.body).backgroundColor,
        font: false,
        onCloneEachNode: loosen,
      });
      const blob = await new Promise((resolve) => canvas.toBlob(resolve));
      if (turn !== latest) return;
      const link = panel().querySelector("a[download]");
      file = new File([blob], link.download, { type: blob.type });
      URL.revokeObjectURL(link.href);
      link.href = URL.createObjectURL(file);
      panel().querySelector("img").src = canvas.toDataURL();
      panel().querySelector("#picture-share").hidden = !navigator.canShare?.({ files: [file] });
      show("ready");
    } catch (error) {
      console.warn(error);
      if (turn === latest) show("failed");
    }
  }

  // The copy has every size and margin as a rounded number, so a row that was full would wrap.
  function loosen(node) {
    if (!(node instanceof HTMLElement)) return;
    node.style.marginRight = node.style.marginInlineEnd = `${(parseFloat(node.style.marginRight) || 0) - 0.1}px`;
  }

  const load = (src) =>
    new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
    );

  document.addEventListener("toggle", (event) => event.target === panel() && event.newState === "open" && draw(), true);

  document.addEventListener("change", ({ target }) => {
    if (target.id !== "picture-hide") return;
    document.querySelector("#hide").click();
    draw();
  });

  document.addEventListener("click", ({ target }) => {
    if (target.id !== "picture-share") return;
    navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || show("failed"));
  });
})();
