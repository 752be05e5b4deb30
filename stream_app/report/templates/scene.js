const KINDS = {
  lines: {noun: "line", colour: "#ffe600", least: 2, hint: "Click its two ends, on the ground where feet cross it."},
  zones: {noun: "zone", colour: "#3cc8ff", least: 3, hint: "Click around it on the ground, then Finish."},
  ignore: {noun: "ignored", colour: "#dddddd", least: 3, hint: "Click around the poster or reflection, then Finish."},
  cover: {noun: "cover", colour: "#ff7ad9", least: 3, hint: "Click around what --anonymize must cover, then Finish."},
  ground: {noun: "ground", colour: "#7dff7d", least: 4, hint: "Click four or more marks on the ground, far apart, and type each one's place in metres."},
};
const GRID_METRES = 25;
const [width, height] = stored.size, unit = Math.max(width, height) / 110;
const ground = {kind: "ground", points: stored.ground?.pixels ?? [], metres: stored.ground?.metres ?? []};
let shapes = ["lines", "zones", "ignore", "cover"].flatMap(kind =>
  Object.entries(stored[kind]).map(([name, shape]) => ({kind, name, ...shape})));
let drawing = null, dragged = null, isSaved = true;

function addSvg(parent, tag, attributes, text = "") {
  const element = parent.appendChild(document.createElementNS(byId("view").namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function pointAt(event) {
  const {x, y} = new DOMPoint(event.clientX, event.clientY).matrixTransform(byId("view").getScreenCTM().inverse());
  return [Math.round(Math.min(Math.max(x, 0), width)), Math.round(Math.min(Math.max(y, 0), height))];
}

function begin(kind) {
  finish();
  drawing = ground;
  if (kind !== "ground") {
    let number = 1;
    while (shapes.some(shape => shape.name === KINDS[kind].noun + number)) number++;
    drawing = {kind, name: KINDS[kind].noun + number, points: [], directions: kind === "lines" ? ["in", "out"] : undefined};
    shapes.push(drawing);
  }
  refresh();
}

function finish() {
  shapes = shapes.filter(shape => shape.points.length >= KINDS[shape.kind].least);
  drawing = null;
  refresh();
}

// ---- What would make the file unusable

function crossesItself(points, isClosed) {
  const side = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  const edges = points.map((point, n) => [point, points[(n + 1) % points.length]]).slice(0, isClosed ? undefined : -1);
  return edges.some(([a, b]) => edges.some(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0));
}

function groundFit() {
  if (ground.points.length < 4 || !ground.metres.flat().every(Number.isFinite)) return null;
  const toMetres = fitHomography(ground.points, ground.metres), toPixels = fitHomography(ground.metres, ground.points);
  return toMetres && toPixels && ground.points.every(toMetres) ? {toMetres, toPixels} : null;
}

function problems() {
  const found = [], names = new Set();
  for (const {kind, name, points, directions} of shapes) {
    const key = `${kind === "zones" ? "lines" : kind} ${name}`;
    if (!name || names.has(key)) found.push(name ? `The name ${name} is used twice.` : "A shape has no name.");
    names.add(key);
    if (crossesItself(points, kind !== "lines")) found.push(`${name} crosses itself.`);
    if (directions && new Set([...directions, ""]).size < 3) found.push(`${name} needs two different directions.`);
  }
  if (ground.points.length && !groundFit()) {
    found.push("The ground needs four or more points with their metres, in the same order and not on one line.");
  }
  return found;
}

// ---- Drawing

function drawShape(shape) {
  const group = addSvg(byId("drawn"), "g", {class: "shape", color: KINDS[shape.kind].colour, "font-size": 2 * unit});
  const label = ([x, y], text, anchor = "start") => addSvg(group, "text", {x, y, "text-anchor": anchor}, text);
  if (shape !== ground && shape.points.length) {
    addSvg(group, shape.kind === "lines" ? "polyline" : "polygon", {points: shape.points.join(" ")});
    label([shape.points[0][0] + unit, Math.max(shape.points[0][1] - unit, 2 * unit)], shape.name);
  }
  if (shape.kind === "lines" && shape.points.length > 1) {
    const [[x1, y1], [x2, y2]] = shape.points, length = Math.hypot(x2 - x1, y2 - y1) || 1;
    const beside = (right, along = 0) => [(x1 + x2) / 2 + (along * (x2 - x1) - right * (y2 - y1)) * unit / length,
                                          (y1 + y2) / 2 + (along * (y2 - y1) + right * (x2 - x1)) * unit / length];
    [1, -1].forEach((sign, way) => {
      addSvg(group, "path", {d: `M${beside(0)}L${beside(4 * sign)}M${beside(3 * sign, 0.7)}L${beside(4 * sign)}L${beside(3 * sign, -0.7)}`});
      label(beside(7 * sign), shape.directions[way], "middle");
    });
  }
  shape.points.forEach((point, index) => {
    addSvg(group, "circle", {cx: point[0], cy: point[1], r: 0.7 * unit}).onpointerdown = event => {
      if (drawing && drawing !== shape) return;
      event.stopPropagation();
      if (drawing && drawing !== ground) finish();
      else dragged = {shape, index};
    };
    if (shape === ground) label([point[0] + unit, point[1] - unit], index + 1);
  });
}

function drawGrid() {
  const fit = groundFit();
  byId("grid").replaceChildren();
  byId("residual").textContent = "";
  if (!fit) return;
  const centre = [0, 1].map(axis => Math.round(ground.metres.reduce((sum, point) => sum + point[axis], 0) / ground.metres.length));
  const at = (x, y) => fit.toPixels([centre[0] + x, centre[1] + y]);
  let path = "";
  for (let x = -GRID_METRES; x <= GRID_METRES; x++) {
    for (let y = -GRID_METRES; y <= GRID_METRES; y++) {
      for (const next of [at(x + 1, y), at(x, y + 1)]) if (at(x, y) && next) path += `M${at(x, y)}L${next}`;
    }
  }
  addSvg(byId("grid"), "path", {class: "grid", d: path});
  const squares = ground.points.map((point, n) => fit.toMetres(point).reduce((sum, value, axis) => sum + (value - ground.metres[n][axis]) ** 2, 0));
  const residual = Math.sqrt(squares.reduce((a, b) => a + b) / squares.length);
  byId("residual").textContent = `The grid's squares are one metre. Residual: ${residual.toFixed(2)} m.`
    + (ground.points.length === 4 ? " Four points always fit; a fifth would check them." : "");
}

function draw() {
  byId("drawn").replaceChildren();
  [...shapes, ground].forEach(drawShape);
  drawGrid();
  const found = problems();
  byId("problems").replaceChildren();
  for (const text of found) add(byId("problems"), "p", {textContent: text});
  byId("save").disabled = found.length > 0;
}

function addField(parent, label, value, store, type = "text") {
  const input = add(parent, "input", {type, step: "any", value: value ?? "", ariaLabel: label, placeholder: label});
  input.oninput = () => { store(type === "number" ? input.valueAsNumber : input.value.trim()); isSaved = false; draw(); };
}

function drawForms() {
  byId("forms").replaceChildren();
  for (const shape of shapes) {
    const form = add(byId("forms"), "fieldset", {className: shape.kind});
    add(form, "legend", {textContent: KINDS[shape.kind].noun});
    addField(form, "Name", shape.name, value => shape.name = value);
    add(form, "button", {textContent: "Remove", onclick: () => { shapes = shapes.filter(other => other !== shape); isSaved = false; finish(); }});
    const more = add(form, "p");
    shape.directions?.forEach((name, way) => addField(more, `Direction ${way + 1}`, name, value => shape.directions[way] = value));
  }
  if (!ground.points.length) return;
  const form = add(byId("forms"), "fieldset", {className: "ground"});
  add(form, "legend", {textContent: "ground, in metres"});
  ground.metres.forEach((metres, index) => {
    const row = add(form, "p", {textContent: `${index + 1} `});
    ["x", "y"].forEach((name, axis) => addField(row, name, metres[axis], value => metres[axis] = value, "number"));
    add(row, "button", {textContent: "Remove", onclick: () => { ground.points.splice(index, 1); ground.metres.splice(index, 1); refresh(); }});
  });
}

function refresh() {
  for (const button of document.querySelectorAll("[data-kind]")) button.ariaPressed = button.dataset.kind === drawing?.kind;
  byId("done").disabled = !drawing;
  byId("hint").textContent = drawing ? KINDS[drawing.kind].hint : "Add something, or drag a point to move it.";
  drawForms();
  draw();
}

// ---- Saving

function toml() {
  // JSON's strings and arrays are TOML's too, but for one control character.
  const value = item => JSON.stringify(item).replaceAll("\x7f", "\\u007f");
  const tables = [`size = ${value(stored.size)}\n`];
  for (const shape of shapes) {
    const keys = ["points", "directions", "times"].filter(key => shape[key]);
    const name = /^[\w-]+$/.test(shape.name) ? shape.name : value(shape.name);
    tables.push(`[${shape.kind}.${name}]\n` + keys.map(key => `${key} = ${value(shape[key])}\n`).join(""));
  }
  if (ground.points.length) tables.push(`[ground]\npixels = ${value(ground.points)}\nmetres = ${value(ground.metres)}\n`);
  return tables.join("\n");
}

byId("save").onclick = () => {
  finish();
  download(fileName, toml());
  isSaved = true;
  byId("hint").textContent = `${fileName} is among your browser's downloads.`;
};
byId("done").onclick = finish;
for (const button of document.querySelectorAll("[data-kind]")) button.onclick = () => begin(button.dataset.kind);
byId("view").onpointerdown = event => {
  if (!drawing) return;
  drawing.points.push(pointAt(event));
  if (drawing === ground) ground.metres.push([null, null]);
  isSaved = false;
  if (drawing.kind === "lines" && drawing.points.length === 2) finish();
  else refresh();
};
onpointermove = event => {
  if (!dragged) return;
  dragged.shape.points[dragged.index] = pointAt(event);
  isSaved = false;
  draw();
};
onpointerup = () => dragged = null;
onkeydown = event => { if (event.key === "Escape") finish(); };
onbeforeunload = event => { if (!isSaved) event.preventDefault(); };
refresh();
