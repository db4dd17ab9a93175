// "Hide birth data" is `hide` in the address. While it is on, the page's links and forms pass it on.
(() => {
  function passedOn(address) {
    const url = new URL(address, location.href);
    if (url.origin !== location.origin || url.protocol === "blob:") return address;
    if (document.body.classList.contains("anonymous")) url.searchParams.set("hide", "1");
    else if (url.searchParams.has("hide")) url.searchParams.delete("hide");
    else return address;
    return url.pathname + url.search + url.hash;
  }

  function onLink({ target }) {
    const link = target.closest?.('main a[href]:not([href^="#"])');
    link?.setAttribute("href", passedOn(link.getAttribute("href")));
  }
  // `pointerdown` comes before "Open in a new tab".
  for (const type of ["pointerdown", "click"]) document.addEventListener(type, onLink, true);

  document.addEventListener("formdata", ({ target, formData }) => {
    const isHidden = document.body.classList.contains("anonymous");
    if (isHidden && target.getAttribute("method") !== "post" && target.closest("main")) formData.set("hide", "1");
  });
})();
