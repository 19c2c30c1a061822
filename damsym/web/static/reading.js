// Shows a word's analysis in the reading view. The text's own elements are never touched, so selecting it works as ever.

const text = document.querySelector(".reading .text");
const slip = document.querySelector(".slip");
const start = document.querySelector(".analysing button");
const passages = [...text.querySelectorAll("[data-id]")];
const fetched = new Map();
const NEAR = 3;
let current = null;
let latest = 0;

// The server counts characters, where a text node counts UTF-16 units.
function rangeIn(passage, first, last) {
  const characters = [...passage.textContent];
  const [from, to] = [first, last].map((count) => characters.slice(0, count).join("").length);
  const range = new Range();
  const nodes = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
  for (let passed = 0, node; (node = nodes.nextNode()); passed += node.length) {
    if (from >= passed && from < passed + node.length) range.setStart(node, from - passed);
    if (to > passed && to <= passed + node.length) range.setEnd(node, to - passed);
  }
  return range;
}

async function wordsOf(passage) {
  if (!fetched.has(passage)) {
    const response = await fetch(slip.dataset.words.replace("PASSAGE", passage.dataset.id));
    if (!response.ok) throw new Error(response.statusText);
    const sections = new DOMParser().parseFromString(await response.text(), "text/html").querySelectorAll("section");
    const place = ({ dataset }) => rangeIn(passage, Number(dataset.start), Number(dataset.end));
    fetched.set(passage, [...sections].map((section, index) => ({ passage, index, section, range: place(section) })));
  }
  return fetched.get(passage);
}

function show(word) {
  current = word;
  slip.hidden = !word;
  CSS.highlights?.delete("analysed");
  if (!word) return;
  slip.firstElementChild.replaceChildren(word.section);
  CSS.highlights?.set("analysed", new Highlight(word.range));
  slip.classList.remove("above");
  slip.classList.toggle("above", word.range.getBoundingClientRect().bottom > slip.getBoundingClientRect().top);
}

// Only the answer to the last request is shown.
async function choose(find) {
  const request = ++latest;
  try {
    const word = await find();
    if (request === latest) show(word);
  } catch {
    show(null);
    slip.hidden = false;
    slip.firstElementChild.textContent = "The analysis could not be fetched. Try again, or reload the page.";
  }
}

function inSight(word) {
  const { top, bottom } = word.range.getBoundingClientRect();
  if (top < innerHeight * 0.15 || bottom > innerHeight * 0.5) scrollBy(0, top - innerHeight * 0.25);
  return word;
}

async function firstWord(position, way) {
  for (let passage; (passage = passages[position]); position += way) {
    const word = (await wordsOf(passage)).at(way > 0 ? 0 : -1);
    if (word) return inSight(word);
  }
  return current;
}

function step(way) {
  if (!current) return;
  const { passage, index } = current;
  const next = fetched.get(passage)[index + way];
  if (slip.firstElementChild.contains(document.activeElement)) slip.focus();
  choose(() => (next ? inSight(next) : firstWord(passages.indexOf(passage) + way, way)));
}

function close() {
  if (slip.contains(document.activeElement)) start.focus({ preventScroll: true });
  choose(() => null);
}

text.addEventListener("click", ({ target, pageX, pageY }) => {
  const passage = target.closest("[data-id]");
  if (!passage || !getSelection().isCollapsed) return close();
  const isHit = (box) => {
    const [x, y] = [pageX - scrollX, pageY - scrollY];
    return x >= box.left - NEAR && x <= box.right + NEAR && y >= box.top - NEAR && y <= box.bottom + NEAR;
  };
  choose(async () => (await wordsOf(passage)).find(({ range }) => [...range.getClientRects()].some(isHit)));
});

start.parentNode.hidden = false;
start.addEventListener("click", async () => {
  const hit = passages.findIndex((passage) => passage.id === "here");
  await choose(() => firstWord(Math.max(hit, 0), 1));
  slip.focus();
});

for (const button of slip.querySelectorAll("[data-way]")) {
  button.addEventListener("click", () => step(Number(button.dataset.way)));
}
slip.querySelector(".close").addEventListener("click", close);

document.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (slip.hidden || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select")) return;
  if (event.key === "Escape") close();
  if (way) {
    event.preventDefault();
    step(text.dir === "rtl" ? -way : way);
  }
});
