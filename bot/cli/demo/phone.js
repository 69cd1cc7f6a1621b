
// This is added to the end of simcord's app.js, and uses the names that are defined there.

document.title = "Hazard";

async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 30));
}
const idle = () => until(() => state.snapshot && !actions.admissionBlocked());

// Stay with the newest message, as Discord does, unless the person has scrolled up to read.
// The page's own attempt is thrown off whenever a picture loads.
{
  const view = ui.timeline;
  let following = true;
  let touched = -Infinity;
  let opened = null;

  for (const input of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    view.addEventListener(input, (event) => {
      const tapped = input === "pointerdown" && event.target !== view;
      if (!tapped) touched = performance.now();
      else if (event.target.closest(".component-button")) following = true;
    }, { passive: true });
  }
  view.addEventListener("scroll", () => {
    const atFoot = view.scrollHeight - view.scrollTop - view.clientHeight < 40;
    if (performance.now() - touched < 1000) following = atFoot;
    else following ||= atFoot;
  }, { passive: true });
  ui.historyOlder.addEventListener("click", () => { following = false; });
  ui.composerForm.addEventListener("input", () => { following = true; });

  setInterval(() => {
    if (!following || performance.now() - touched < 1000) return;
    // The first screen and a private answer are read from the top, however long they are.
    const newest = ui.messageList.lastElementChild;
    const fromTop = state.snapshot?.timeline.length === 1 || newest?.querySelector(".message-ephemeral-note");
    if (!fromTop || newest.offsetHeight <= view.clientHeight) view.scrollTop = view.scrollHeight;
    else if (opened !== newest) (opened = newest).scrollIntoView();
  }, 100);
}

// A link to a message leads to it here, and never to Discord.
new MutationObserver(() => {
  for (const link of ui.messageList.querySelectorAll('a[href^="https://discord.com/"]')) {
    const message = `[data-message-id="${link.pathname.split("/").pop()}"]`;
    link.removeAttribute("href");
    link.addEventListener("click", () => ui.messageList.querySelector(message)?.scrollIntoView());
  }
}).observe(ui.messageList, { childList: true, subtree: true });

// The page would choose an option's suggestion again at every Enter, and so never send.
function isChosen(field) {
  const fields = [...ui.composerForm.querySelectorAll(".command-option-input")];
  if (!fields.includes(field) || fields.some((each) => !each.value)) return false;
  const suggestions = [...ui.composerForm.querySelectorAll(".command-suggestion")];
  const movedTo = suggestions.slice(1).filter((each) => each.matches(".is-active"));
  return (movedTo.length ? movedTo : suggestions)
    .some((each) => each.dataset.value.toLowerCase() === field.value.toLowerCase());
}

// Enter sends a command that is whole, whether typed (page.py reads those) or picked from the list.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  const listed = [...ui.composerForm.querySelectorAll(".command-entry strong")];
  const typed = event.target === ui.composer
    && (!listed.length || listed.some((name) => name.textContent === ui.composer.value.trim()));
  const picked = event.target.matches(".command-chip, body:has(.command-chip)") || isChosen(event.target);
  if (!typed && !picked) return;
  event.preventDefault();
  event.stopPropagation();
  idle().then(() => ui.composerForm.requestSubmit()); // a busy page would drop it
}, { capture: true });

// A move names its control by id, as in Discord, and waits its turn if the page is busy.
{
  const send = actions.dispatch;
  actions.dispatch = async (kind, body, metadata) => {
    if (!["click", "select", "send_message"].includes(kind)) return send(kind, body, metadata);
    const control = Object.values(state.snapshot.messages)
      .flatMap((message) => message.components.flatMap((row) => row.components))
      .find((each) => each.control_key === body.control_key);
    const under = state.pendingAction;
    if (under?.kind === kind && under.controlKey === (body.control_key ?? null)) return; // a double tap
    while (actions.admissionBlocked()) await idle();
    send(kind, { ...body, custom_id: control?.custom_id }, metadata);
    if (kind === "select") idle().then(() => localRender());
  };
}

// A closed menu shows what the bot last drew, so a choice that was refused goes back.
{
  const observe = selections.observe;
  selections.observe = (...snapshot) => {
    if (!state.dropdown && !state.modalHandle) selections.reset();
    observe(...snapshot);
  };
}

// The status line speaks only when something did not happen.
{
  const describe = actions.message;
  actions.message = (status) => {
    if (state.closed || status.transport.state === "error") return describe(status);
    if (state.pendingAction || !status.receipt?.rejected) return "";
    return status.receipt.advice ?? "Too late: the table had moved on, so that did nothing.";
  };
}

// Times are in the browser's zone, as in Discord.
{
  const update = presentation.update;
  presentation.update = (snapshot, generation) => {
    snapshot.profile.timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    update(snapshot, generation);
  };
}

// A reload keeps the viewer.
ui.viewer.addEventListener("input", () => sessionStorage.setItem("viewer", ui.viewer.value));
idle().then(() => {
  const viewer = state.snapshot.viewers.find(({ id }) => id === sessionStorage.getItem("viewer"));
  if (viewer && viewer.id !== state.viewerId) dispatch("viewer", { viewer_id: viewer.id });
});
