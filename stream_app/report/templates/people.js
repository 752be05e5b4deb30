// Half a minute at a time stays quick and readable, however long the run.
const WINDOW = 30, SEEN = -1;
const share = (time, from, to) => (time - from) / (to - from);
let windowStart = null;

function seekOnClick(element, from, to) {
  element.onclick = event => {
    const box = element.getBoundingClientRect();
    seek(from + (to - from) * (event.clientX - box.left) / box.width);
  };
}

function drawAxis(id, from, to) {
  byId(id).replaceChildren();
  for (let n = 0; n <= 3; n++) add(byId(id), "span", {textContent: clock(from + (to - from) * n / 3)});
}

function drawChart() {
  const [busiest, peak] = data.counts.reduce((best, row) => row[1] > best[1] ? row : best, [0, 0]);
  const x = time => share(time, data.start, end);
  const steps = column => "M0,1" + data.counts.map(row => `H${x(row[0])}V${1 - row[column] / peak}`).join("") + "H1V1Z";
  const gaps = data.outages.map(gap => `M${x(gap.start)},0H${x(gap.end ?? end)}V1H${x(gap.start)}Z`).join("");
  const svg = document.querySelector("#chart svg");
  for (const [path, colour] of [[steps(1), "var(--orange)"], [steps(2), "var(--blue)"], [gaps, "#aaa"]]) {
    const shape = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
    shape.setAttribute("d", path);
    shape.style.fill = colour;
  }
  byId("busiest").textContent = peak ? `The busiest moment has ${peak} ${peak > 1 ? "people" : "person"}, at ` : "Nobody was found.";
  if (peak) seekButton(byId("busiest"), clock(busiest), busiest);
  drawAxis("chart-axis", data.start, end);
  seekOnClick(byId("chart"), data.start, end);
  onMove.push(time => byId("cursor").style.left = `${100 * x(time)}%`);
}

function drawPerson({id, stretches, colour}, from, to) {
  const row = add(byId("people"), "div", {className: "row"});
  seekButton(row, id, Math.max(stretches[0][0], from), {title: `Person ${id}`});
  const lane = add(row, "div", {className: "lane"}), chips = add(row, "div", {className: "chips"});
  seekOnClick(lane, from, to);
  for (const [start, stop, blocker] of stretches.filter(([start, stop]) => start < to && stop > from)) {
    const bar = add(lane, "div", {className: blocker === SEEN ? "" : "dark"});
    bar.style.left = `${100 * share(start, from, to)}%`;
    bar.style.width = `${100 * (stop - start) / (to - from)}%`;
    if (blocker === SEEN) {
      bar.style.background = colour;
      continue;
    }
    const text = `${clock(start)} ${blocker ? `behind ${blocker}` : "hidden"} for ${(stop - start).toFixed(1)} s`;
    seekButton(chips, text, start, {className: "hidden"});
    bar.title = text;
    bar.onclick = event => { event.stopPropagation(); seek(start); };
  }
}

function drawPeople(time) {
  const last = Math.max(0, Math.ceil((end - data.start) / WINDOW) - 1);
  const from = data.start + WINDOW * Math.min(Math.floor((time - data.start) / WINDOW), last);
  if (from === windowStart) return;
  const to = Math.min((windowStart = from) + WINDOW, end);
  const people = data.people.filter(person => person.stretches.some(([start, stop]) => start < to && stop > from));
  byId("people").replaceChildren(people.length ? "" : "Nobody is in view.");
  for (const person of people) drawPerson(person, from, to);
  drawAxis("people-axis", from, to);
  byId("pages").hidden = last === 0;
  byId("pages").lastElementChild.textContent = `${people.length} of ${data.people.length} people`;
  Object.assign(byId("earlier"), {disabled: from <= data.start, onclick: () => seek(from - WINDOW + 0.001)});
  Object.assign(byId("later"), {disabled: to >= end, onclick: () => seek(to + 0.001)});
}

drawChart();
drawPeople(data.start);
onMove.push(drawPeople);
