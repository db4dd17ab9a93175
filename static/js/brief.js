// The link to a reading's brief copies it. Where it cannot be copied, the link opens it as usual.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("#copy-brief");
  if (!link || !window.ClipboardItem || !navigator.clipboard) return;
  event.preventDefault();
  const text = fetch(link.href, { redirect: "error" }).then(async (reply) => {
    if (!reply.ok) throw new Error(reply.statusText);
    return new Blob([await reply.text()], { type: "text/plain" });
  });
  try {
    // Safari lets a page copy only during the tap, so the clipboard is handed the promise.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  } catch {
    location.assign(link.href);
    return;
  }
  link.classList.add("copied");
  setTimeout(() => link.classList.remove("copied"), 1500);
});
