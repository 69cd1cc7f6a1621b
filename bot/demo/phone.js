
// Stay with the newest message, as Discord does, unless the person has scrolled up to read.
// The page's own attempt is thrown off whenever a picture loads.
{
  const timeline = document.getElementById("channel-timeline");
  const newer = document.getElementById("history-newer");
  const latest = document.getElementById("new-messages");
  let following = true;
  let touched = -Infinity;

  for (const input of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    timeline.addEventListener(input, (event) => {
      const tapped = input === "pointerdown" && event.target !== timeline;
      if (!tapped) touched = performance.now();
      else if (event.target.closest(".component-button")) following = true;
    }, { passive: true });
  }
  timeline.addEventListener("scroll", () => {
    const atFoot = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 40;
    if (atFoot || performance.now() - touched < 1000) following = atFoot;
  }, { passive: true });
  document.getElementById("history-older").addEventListener("click", () => { following = false; });
  document.getElementById("channel-composer").addEventListener("input", () => { following = true; });

  setInterval(() => {
    if (!following || performance.now() - touched < 1000) return;
    timeline.scrollTop = timeline.scrollHeight;
    if (!newer.hidden && window.simcordPreview?.ready) latest.click();
  }, 100);
}

// A space after a whole command picks it, as in Discord; otherwise it would be sent as chat.
document.getElementById("channel-composer").addEventListener("keydown", (event) => {
  const named = /^\/(hazard(-\w+)? [\w-]+|(?!hazard)\w+)$/.test(event.target.value ?? "");
  if (event.key === " " && named && document.querySelector("[data-entry-key]")) {
    event.preventDefault();
    event.target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  }
});

// The page refuses a tap that crosses a computer's move, before the bot has seen it. Tap again.
document.getElementById("channel-message-list").addEventListener("click", (event) => {
  const tapped = event.target.closest(".component-button");
  if (!tapped || !event.isTrusted) return;
  const message = `[data-message-id="${tapped.closest("[data-message-id]").dataset.messageId}"]`;
  setTimeout(() => {
    if (!document.getElementById("action-status").textContent.includes("not completed")) return;
    const buttons = [...document.querySelectorAll(`${message} .component-button`)];
    buttons.find((button) => button.textContent === tapped.textContent)?.click();
  }, 800);
}, { capture: true });
