// The pad's entry form, with its draft and its queue. Both are kept on the phone, and a hand leaves
// the queue only when a page from the server lists its token. The pad also works without this file.

const PATIENCE_MS = 10000;
const RETRY_MS = 3000;
const PLUMBING = ["csrfmiddlewaretoken", "seen"];

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const facts = (within) => JSON.parse(one("#standing", within)?.dataset.facts ?? null);
const scores = () => JSON.parse(one("#standing").dataset.scores);
const form = () => one("#entry form");

// `draft` is what the form holds. With a `token` it is a hand that was entered before.
// `seen` is the pad's version that the first waiting hand follows.
const stored = (key) => JSON.parse(localStorage.getItem(key)) ?? { draft: null, waiting: [], seen: 0 };
const edit = (change, key = facts().key) => {
  const state = stored(key);
  change(state);
  if (state.draft || state.waiting.length) localStorage.setItem(key, JSON.stringify(state));
  else localStorage.removeItem(key);
};
const state = () => stored(facts().key);

// ---- The draft

const typed = (from) => Object.fromEntries([...new FormData(from)].filter(([name]) => !PLUMBING.includes(name)));

const fillForm = () => {
  const fields = state().draft?.fields ?? {};
  for (const input of all("#entry input:not([type=hidden])")) {
    if (input.type === "number") input.value = fields[input.name] ?? "";
    else input.checked = fields[input.name] === input.value;
  }
};

const setDraft = (draft) => {
  edit((state) => (state.draft = draft));
  fillForm();
};

// ---- Looking a hand up

const typedCounts = (fields) => {
  if (!fields.by_cards) return [fields.taken_ns, fields.taken_ew].map((text) => text && Number(text));
  const cards = all(".point-cards [value=NS]");
  const sum = (side) => cards.reduce((total, { name, dataset }) => total + (fields[name] === side ? Number(dataset.points) : 0), 0);
  return cards.every(({ name }) => fields[name]) ? ["NS", "EW"].map(sum) : [];
};

// Nothing for a hand that the rules do not allow.
const lookUp = (fields) => {
  if (fields.do) return { score: [0, 0] };
  const bidder = facts().players[fields.bidder];
  const turned = (pair) => (bidder?.column ? [...pair].reverse() : pair);
  const row = scores()[turned(typedCounts(fields))];
  if (!bidder || !row?.[fields.bid]) return null;
  return { bidder: bidder.name, bid: fields.bid, taken: row.taken[0], score: turned(row[fields.bid]) };
};

// ---- What is shown

let saving = null; // The token of a hand on its first try, which stays in the form meanwhile.

const signed = (number) => String(number).replace("-", "−");
const inWords = ({ fields, shown }) => {
  const words = one("#waiting").dataset;
  if (fields.do) return fields.do === "remove" ? words.removed : words.thrownIn;
  return words.handWords.replace(/\{(\w+)\}/g, (_, name) => shown[name]);
};

const drawWaiting = (waiting) => {
  const { totals, arrived, deals } = facts();
  let dealt = 0;
  const rows = waiting.flatMap((hand) => {
    const isRemoved = hand.fields.do === "remove";
    const before = arrived[hand.token];
    dealt += !isRemoved - Boolean(before);
    hand.shown.score.forEach((score, side) => (totals[side] += score - (before?.score[side] ?? 0)));
    if (isRemoved) return [];
    const row = one("#waiting template").content.firstElementChild.cloneNode(true);
    row.dataset.token = hand.token;
    one("span", row).textContent = inWords(hand);
    return [row];
  });
  const list = one("#waiting ol");
  const summary = (items) => String([...items].map((item) => item.dataset.token + item.textContent));
  if (summary(list.children) !== summary(rows)) list.replaceChildren(...rows);
  one("#waiting").hidden = !rows.length;
  one("main").classList.toggle("has-waiting", waiting.length > 0);
  all(".totals b").forEach((total, side) => (total.textContent = signed(totals[side])));
  one(".deal b")?.replaceChildren(deals[(dealt + deals.length) % deals.length]);
  one("[data-last]").textContent = rows.length ? one("span", rows.at(-1)).textContent : "";
  if (waiting.length) one("[data-mine]")?.replaceChildren(inWords(waiting[0]));
};

const draw = () => {
  const { draft, waiting } = state();
  drawWaiting(waiting.filter(({ token }) => token !== saving));
  if (!form()) return;
  form().seen.value = facts().version;
  form().classList.toggle("is-saving", Boolean(draft?.isSent));
  one("#mending").hidden = !draft?.token || Boolean(draft.isSent);
  // Where one side's number gives the other's, show it.
  const { taken_ns: ns, taken_ew: ew } = form();
  const taken = scores()[[ns.value, ew.value]]?.taken ?? ["", ""];
  [ns.placeholder, ew.placeholder] = taken;
};

// The form is left alone if it can be, as someone may be typing in it.
const showPad = (page) => {
  const parts = all("[data-part]");
  if (one("#entry").dataset.shape !== one("#entry", page).dataset.shape) parts.push(one("#entry"));
  for (const part of parts) {
    const fresh = page.getElementById(part.id);
    part.replaceWith(fresh);
    htmx.process(fresh);
    if (part.id === "entry") fillForm();
  }
};

const turnTo = (element) => {
  element?.focus({ preventScroll: true });
  scrollTo(0, 0);
};

// ---- Sending

let isBusy = false;
let retry;

const crossOffArrived = () => edit((state) => {
  const { arrived } = facts();
  while (state.waiting.length && arrived[state.waiting[0].token]?.edition >= state.waiting[0].edition) {
    state.seen = Math.max(state.seen, arrived[state.waiting.shift().token].version);
  }
});

const ask = async (hand, seen) => {
  const timer = new AbortController();
  setTimeout(() => timer.abort(), PATIENCE_MS);
  // From the cookie, as this page may be a copy from before a sign-in.
  const csrfmiddlewaretoken = /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1];
  const { fields, token, edition } = hand ?? {};
  const post = hand && { method: "POST", body: new URLSearchParams({ ...fields, token, edition, seen, csrfmiddlewaretoken }) };
  try {
    const reply = await fetch(location.pathname, { ...post, signal: timer.signal });
    const page = new DOMParser().parseFromString(await reply.clone().text(), "text/html");
    return { reply, page };
  } catch {
    return {};
  }
};

// Sends the first waiting hand, or with none asks how the pad stands.
const send = async () => {
  if (isBusy || !facts()) return;
  clearTimeout(retry);
  const { key } = facts();
  const { waiting: [hand], seen } = state();
  isBusy = true;
  const { reply, page } = await ask(hand, seen);
  isBusy = false;
  if (facts()?.key !== key) return send();

  const isPad = Boolean(page && facts(page));
  if (isPad && facts(page).version >= facts().version) {
    if (reply.ok) document.dispatchEvent(new CustomEvent("pad:received", { detail: { reply } }));
    showPad(page);
  }
  const isNext = () => JSON.stringify(state().waiting[0]) === JSON.stringify(hand);
  // The removal of a hand that never arrived leaves no token to find.
  if (isPad && reply.ok && hand?.fields.do === "remove" && isNext()) edit(({ waiting }) => waiting.shift());
  crossOffArrived();

  const cause = !isPad && page && one("main h1", page);
  one("#held").hidden = !cause;
  one("#held span").textContent = cause?.textContent;
  one("#held a").hidden = !reply?.headers.has("Signed-Out");
  if (isPad || !hand) one("#behind").hidden = isPad || Boolean(cause);
  const isRefused = isPad && !reply.ok && isNext();
  const wasSent = hand && state().draft?.isSent;
  saving = null;
  if (wasSent) setDraft(null);
  draw();
  if (wasSent || isRefused) turnTo(one(isPad ? "#standing [autofocus]" : "#unsent"));
  if (!isPad) retry = setTimeout(send, RETRY_MS);
  else if (!isRefused && state().waiting.length) send();
};

// A hand with a known token takes the place of its earlier edition, here or on the server.
const enqueue = (state, token, fields, shown) => {
  if (!state.waiting.length) state.seen = facts().version;
  const queued = state.waiting.find((hand) => hand.token === token);
  const edition = ((queued ?? facts().arrived[token])?.edition ?? 0) + 1;
  if (queued) Object.assign(queued, { edition, fields, shown });
  else state.waiting.push({ token, edition, fields, shown });
};

const save = (event) => {
  if (!facts() || !event.target.matches("#entry form, [data-queued] form")) return;
  const fields = typed(event.target);
  const shown = lookUp(fields);
  const { draft, waiting } = state();
  const isClear = navigator.onLine && !waiting.length && one("#behind").hidden;
  if (!shown && isClear) return; // The server says what is wrong with it.
  event.preventDefault();
  event.stopPropagation();
  if (form()) one("#impossible").hidden = Boolean(shown);
  const isSame = JSON.stringify(draft?.sent) === JSON.stringify(fields);
  if (!shown || isSame) return;
  const isMend = draft?.token && !draft.isSent;
  const token = isMend ? draft.token : crypto.getRandomValues(new Uint32Array(3)).join("-");
  edit((state) => {
    enqueue(state, token, fields, shown);
    state.draft = isClear ? { fields: draft?.fields, sent: fields, token, isSent: true } : null;
  });
  saving = isClear ? token : null;
  if (!isClear) fillForm();
  draw();
  if (!isClear) turnTo(one("#unsent"));
  send();
};

// A conflict is always about the first waiting hand.
const answer = (change) => {
  edit(change);
  one(".refusal").remove();
  send();
};

const taps = {
  change(token) {
    setDraft({ token, fields: state().waiting.find((hand) => hand.token === token).fields });
    one("#entry input:not([type=hidden])")?.focus();
  },
  // It may have arrived with its reply lost, so the server has to hear of this too.
  remove(token) {
    if (state().draft?.token === token) setDraft(null);
    edit((state) => enqueue(state, token, { do: "remove" }, { score: [0, 0] }));
    send();
  },
  cancel: () => setDraft(null),
  "new-hand": () => setDraft({ fields: state().draft.fields }),
  discard: () => answer(({ waiting }) => waiting.shift()),
  keep: (_, { name, value }) => answer((state) => {
    state.seen = facts().version;
    if (name) state.waiting[0].fields[name] = value;
  }),
};

const begin = () => {
  for (const mark of all("[data-waiting-for]")) mark.hidden = !stored(mark.dataset.waitingFor).waiting.length;
  if (!facts()) return;
  crossOffArrived();
  const { draft, waiting } = state();
  // On a slow line the form can be filled in before this script is here.
  const isFilled = !draft && form() && Object.values(typed(form())).some(Boolean);
  setDraft(isFilled ? { fields: typed(form()) } : draft?.isSent ? null : draft);
  draw();
  if (waiting.length || !one("#behind").hidden) send();
};

document.addEventListener("submit", save, true);
document.addEventListener("input", ({ target }) => {
  if (!target.closest("#entry")) return;
  edit((state) => (state.draft = { token: state.draft?.token, fields: typed(form()) }));
  one("#impossible").hidden = true;
  draw();
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-tap]");
  if (!button) return;
  taps[button.dataset.tap](button.closest("[data-token]")?.dataset.token, button);
  draw();
});
document.addEventListener("htmx:afterSettle", begin);
document.addEventListener("visibilitychange", () => document.hidden || send());
addEventListener("online", send);
// Another tab has the same pad open.
addEventListener("storage", ({ key, oldValue }) => {
  if (key !== facts()?.key) return;
  fillForm();
  draw();
  if ((JSON.parse(oldValue)?.waiting.length ?? 0) > state().waiting.length) send();
});
begin();
