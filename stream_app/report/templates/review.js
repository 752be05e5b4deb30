const CASES_AT_ONCE = 6;
const TITLES = {joins: "Perhaps one person", short: "Short tracks", verdicts: "Doubtful verdicts"};
const review = data.review;
let marked = [], isSaved = true;

const asToml = edit => `{ ${Object.entries(edit).map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join(", ")} }`;
const isMarked = edit => marked.some(other => asToml(other) === asToml(edit));

function inWords(edit) {
  if (edit.merge) return `Merge ${edit.merge[0]} and ${edit.merge[1]}`;
  if (edit.split) return `Split ${edit.split} at ${clock(edit.at)}; the later part is ${edit.new}`;
  return edit.delete ? `Delete ${edit.delete}` : `Restore ${edit.restore}`;
}

function toggle(edit) {
  marked = isMarked(edit) ? marked.filter(other => asToml(other) !== asToml(edit)) : [...marked, edit];
  isSaved = !marked.length;
  drawMarks();
}

// A mark may name someone who an earlier mark has merged into another.
function withMergedIds(edits) {
  const into = new Map();
  const now = id => into.has(id) ? now(into.get(id)) : id;
  return edits.flatMap(edit => {
    if (!edit.merge) {
      const kind = Object.keys(edit)[0];
      return {...edit, [kind]: now(edit[kind])};
    }
    const [kept, other] = edit.merge.map(now);
    if (kept === other) return [];
    into.set(other, kept);
    return {merge: [kept, other]};
  });
}

function drawMarks() {
  byId("marked").replaceChildren();
  for (const edit of marked) {
    const item = add(byId("marked"), "li", {textContent: `${inWords(edit)} `});
    add(item, "button", {textContent: "Undo", onclick: () => toggle(edit)});
  }
  for (const button of document.querySelectorAll(".case > button")) button.ariaPressed = isMarked(button.edit);
  byId("save").disabled = !marked.length;
}

function drawCase(parent, {text, edit, sights}) {
  const card = add(parent, "div", {className: "case"}), pictures = add(card, "div", {className: "sights"});
  for (const {id, time, jpeg} of sights) {
    const button = seekButton(pictures, "", time);
    if (jpeg) add(button, "img", {src: `data:image/jpeg;base64,${jpeg}`, alt: `Person ${id}`});
    add(button, "span", {textContent: `${id} at ${clock(time)}`});
  }
  add(card, "p", {textContent: text, className: "note"});
  add(card, "button", {textContent: inWords(edit), edit, onclick: () => toggle(edit)});
}

function drawGroup({name, cases, has_more: hasMore}) {
  add(byId("cases"), "h3", {textContent: `${TITLES[name]}: ${hasMore ? "over " : ""}${cases.length || "none"}`});
  const cards = add(byId("cases"), "div", {className: "tiles", id: name});
  const more = add(byId("cases"), "button", {textContent: "Show more"});
  const rest = add(byId("cases"), "p", {className: "note", textContent: "More are listed once corrections have been applied."});
  more.onclick = () => {
    for (const next of cases.slice(cards.children.length).slice(0, CASES_AT_ONCE)) drawCase(cards, next);
    more.hidden = cards.children.length === cases.length;
    rest.hidden = !more.hidden || !hasMore;
    drawMarks();
  };
  more.onclick();
}

function showFields() {
  for (const [field, kind] of [["second", "merge"], ["at", "split"]]) {
    const isUsed = byId("kind").value === kind;
    Object.assign(byId(field), {hidden: !isUsed, disabled: !isUsed, required: isUsed});
  }
}

function typedEdit() {
  const [kind, id] = [byId("kind").value, byId("first").valueAsNumber];
  if (kind === "merge") return {merge: [id, byId("second").valueAsNumber]};
  if (kind !== "split") return {[kind]: id};
  const next = Math.max(review.nextId, ...marked.map(edit => (edit.new ?? 0) + 1));
  return {split: id, at: byId("at").valueAsNumber, new: next};
}

review.groups.forEach(drawGroup);
byId("kind").onchange = showFields;
showFields();
onMove.push(time => byId("at").value = time.toFixed(2));
byId("correct").onsubmit = event => {
  event.preventDefault();
  if (!isMarked(typedEdit())) toggle(typedEdit());
};
byId("save").onclick = () => {
  const lines = [...review.applied, ...withMergedIds(marked)].map(edit => `  ${asToml(edit)},\n`);
  download("edits.toml", `results = "${review.results}"\nedits = [\n${lines.join("")}]\n`);
  isSaved = true;
};
addEventListener("beforeunload", event => isSaved || event.preventDefault());
