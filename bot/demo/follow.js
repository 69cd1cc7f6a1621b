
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
