// Tell the server this device's time zone. A page that was drawn without knowing it is fetched again, once.
{
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const cookie = `device_zone=${zone}`;
  const isKept = () => document.cookie.split("; ").includes(cookie);
  const wasKept = isKept();
  const secure = location.protocol === "https:" ? "; secure" : "";
  if (zone) document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax${secure}`;

  const page = document.querySelector("[data-follows-device] [name=next]");
  if (zone && !wasKept && page) {
    const address = new URL(page.value + location.hash, location.href);
    if (isKept() && history.state?.zone !== zone) {
      history.replaceState({ zone }, "");
      location.reload();
    } else if (!address.searchParams.get("timezone")) {
      address.searchParams.set("timezone", zone); // cookies are blocked
      location.replace(address);
    }
  }
}
