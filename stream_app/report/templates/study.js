const CROSSINGS_A_PAGE = 30;
const study = byId("study-data") && JSON.parse(byId("study-data").textContent);

function setBar(bar, count, peak, isRoomy) {
  bar.style.setProperty("--share", `${100 * count / Math.max(peak, 1)}%`);
  bar.textContent = isRoomy && count ? count : "";
}

function drawCrossings(first) {
  const rows = study.crossings.slice(first, first + CROSSINGS_A_PAGE);
  const [earlier, later, place] = byId("crossing-pages").children;
  byId("crossings").replaceChildren(rows.length ? "" : "There are none.");
  for (const [time, line, direction, hidden, id] of rows) {
    seekButton(byId("crossings"), `${clock(time)} ${line}, ${direction}: id ${id}${hidden ? ", hidden" : ""}`, time);
  }
  byId("crossing-pages").hidden = study.crossings.length <= CROSSINGS_A_PAGE;
  place.textContent = `${first + 1} to ${first + rows.length} of ${study.crossings.length}`;
  const next = first + CROSSINGS_A_PAGE;
  Object.assign(earlier, {disabled: first === 0, onclick: () => drawCrossings(Math.max(0, first - CROSSINGS_A_PAGE))});
  Object.assign(later, {disabled: next >= study.crossings.length, onclick: () => drawCrossings(next)});
}

function drawIntervals() {
  const label = ([, start, iso]) => iso ? iso.slice(11, 19) : clock(start);
  const names = new Set(study.bars.map(row => row[0]));
  if (names.size) Object.assign(byId("intervals"), {textContent: "", className: ""});
  for (const name of names) {
    const rows = study.bars.filter(row => row[0] === name);
    const busiest = rows.reduce((best, row) => row[3] > best[3] ? row : best);
    add(byId("intervals"), "h3", {textContent: `${name}: at most ${busiest[3]}, from ${label(busiest)}`});
    const bars = add(byId("intervals"), "div", {className: "bars"});
    for (const row of rows) {
      const title = `${row[3]} from ${label(row)}`;
      const bar = seekButton(bars, "", row[1], {title, ariaLabel: title});
      bar.addEventListener("click", () => drawCrossings(Math.max(0, study.crossings.findIndex(crossing => crossing[0] >= row[1]))));
      setBar(bar, row[3], busiest[3], rows.length <= 20);
    }
    const axis = add(byId("intervals"), "div", {className: "axis"});
    axis.style.maxWidth = `${5 * rows.length}rem`;
    for (const row of new Set([rows[0], rows.at(-1)])) add(axis, "span", {textContent: label(row)});
  }
}

if (study) {
  drawIntervals();
  drawCrossings(0);
  if (byId("speeds")) {
    study.speeds.forEach((count, bin) => {
      const title = `${count} from ${(bin * study.speedStep).toFixed(1)} m/s`;
      const bar = add(byId("speeds"), "div", {title});
      bar.style.maxWidth = "none";
      setBar(bar, count, Math.max(...study.speeds), true);
    });
  }
}
