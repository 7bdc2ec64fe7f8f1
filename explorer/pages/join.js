// Hands in the token of a private link, /join#TOKEN. A query after the token names the view to open.
async function join() {
  const [, token = "", query = ""] = location.hash.match(/([\w-]+)(\?.*)?/) ?? [];
  history.replaceState(null, "", location.pathname);
  const say = (text) => (document.getElementById("status").textContent = text);
  try {
    const response = await fetch(location.pathname, { method: "POST", body: new URLSearchParams({ token }) });
    if (response.ok) location.replace((await response.json()).home + query);
    else say(await response.text());
  } catch {
    say("The server does not answer. Open your link again in a moment.");
  }
}
addEventListener("hashchange", join);
join();
