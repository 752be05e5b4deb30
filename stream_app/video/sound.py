"""A file's sound, in the one form that the writer encodes."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import av

log = logging.getLogger(__name__)

RATE = 48_000


def sound_from(container: Any, start: float) -> Iterator[Any]:
    """Mono or stereo frames that run on without a gap from `start`, in the container's time."""
    stream = container.streams.best("audio")
    if stream is None or stream.codec_context is None:
        return
    try:
        graph = None
        for frame in _shifted(container, stream, start):
            graph = graph or _graph(frame)
            graph.push(frame)
            yield from _ready(graph)
        if graph:
            graph.push(None)
            yield from _ready(graph)
    except av.FFmpegError as error:
        log.warning("The rest of the sound cannot be read (%s), and is left out.", error.strerror)


def _shifted(container: Any, stream: Any, start: float) -> Iterator[Any]:
    end = None
    for packet in container.demux(stream):
        if packet.pts is not None and end is None and packet.pts * packet.time_base < start - 2:
            continue
        # A damaged packet becomes a moment of silence.
        with suppress(av.InvalidDataError):
            for frame in packet.decode():
                time = (end or 0.0) if frame.time is None else frame.time - start
                if end is not None and time < end - 0.5:  # Joined files restart their timestamps.
                    start = start + time - end
                    time = end
                end = time + frame.samples / frame.sample_rate
                frame.pts = round(time / frame.time_base)
                yield frame


def _graph(first: Any) -> Any:
    """`async` fills gaps with silence, and `first_pts` cuts or pads the beginning."""
    graph = av.filter.Graph()
    layout = "mono" if first.layout.nb_channels == 1 else "stereo"
    graph.link_nodes(
        graph.add_abuffer(
            sample_rate=first.sample_rate,
            format=first.format,
            layout=first.layout,
            time_base=first.time_base,
        ),
        graph.add("aresample", f"{RATE}:async=1:min_hard_comp=0.02:first_pts=0"),
        graph.add("aformat", f"sample_fmts=fltp:channel_layouts={layout}"),
        graph.add("abuffersink"),
    ).configure()
    graph.set_audio_frame_size(1024)
    return graph


def _ready(graph: Any) -> Iterator[Any]:
    with suppress(av.BlockingIOError, av.EOFError):
        while True:
            yield graph.pull()
