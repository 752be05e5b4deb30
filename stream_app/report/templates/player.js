// One clock for the whole page: the source's, or the study's. A video file has its own start on it.
const video = document.querySelector("video");
const end = Math.max(data.end, ...(data.outages ?? []).map(outage => outage.end ?? 0));
const onMove = [];
let playing = data.videos[0];

function clock(time) {
  const tenths = Math.round(10 * time), minutes = Math.floor(tenths / 600);
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, "0");
  return minutes < 60 ? `${minutes}:${seconds}`
    : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${seconds}`;
}

function moved(time) {
  if (video) {
    byId("slider").value = time;
    byId("now").textContent = `${clock(time)} of ${clock(end)}`;
  }
  for (const listener of onMove) listener(time);
}

function seek(time) {
  time = Math.max(time, data.start);
  if (video) {
    const file = data.videos.findLast(entry => entry.start <= time + 0.001) ?? data.videos[0];
    if (file !== playing) video.src = (playing = file).file;
    video.currentTime = time - file.start + 0.001;
  }
  moved(time);
}

function seekButton(parent, text, time, properties = {}) {
  return add(parent, "button", {textContent: text, onclick: () => seek(time), ...properties});
}

if (video) {
  const showFailure = failed => {
    byId("no-video").hidden = !failed;
    video.style.display = failed ? "none" : "";
    byId("play").disabled = failed;
  };
  Object.assign(byId("slider"), {min: data.start, max: end, oninput: event => seek(Number(event.target.value))});
  byId("play").onclick = video.onclick = () => video.paused ? video.play() : video.pause();
  video.ondblclick = () => video.requestFullscreen();
  video.onplay = video.onpause = () => byId("play").textContent = video.paused ? "Play" : "Pause";
  video.ontimeupdate = () => video.paused || moved(playing.start + video.currentTime);
  video.onloadstart = () => showFailure(false);
  video.onerror = () => showFailure(true);
  video.onended = () => {
    const next = data.videos[data.videos.indexOf(playing) + 1];
    if (next) { seek(next.start); video.play(); }
  };
  if (video.error || video.networkState === video.NETWORK_NO_SOURCE) showFailure(true);
  moved(data.start);
}
for (const button of document.querySelectorAll("[data-time]")) {
  button.onclick = () => seek(Number(button.dataset.time));
}
