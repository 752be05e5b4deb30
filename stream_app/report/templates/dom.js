const byId = id => document.getElementById(id);

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], {type: "application/toml"}));
  Object.assign(document.createElement("a"), {href, download: name}).click();
}
