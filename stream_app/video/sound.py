"""A file's sound, in the one form that the writer encodes."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import av
import av.filter

from stream_app.video.clock import Clock, may_jump
from stream_app.video.decoding import packets_of

log = logging.getLogger(__name__)

RATE = 48_000


def sound_from(container: Any, origin: float, start: float) -> Iterator[Any]:
    """Mono or stereo frames that run on without a gap, from `start` seconds after that stamp."""
    stream = container.streams.best("audio")
    if stream is None or stream.codec_context is None:
        return
    try:
        graph = None
        for frame in _without_long_gaps(_timed(container, stream, origin, start)):
            graph = graph or _graph(frame)
            graph.push(frame)
            yield from _ready(graph)
        if graph:
            graph.push(None)
            yield from _ready(graph)
    except av.FFmpegError as error:
        log.warning("The rest of the sound cannot be read (%s), and is left out.", error.strerror)


def _timed(container: Any, stream: Any, origin: float, start: float) -> Iterator[Any]:
    clock = Clock(may_jump(container), origin)
    step = 0.0
    for packet in packets_of(container, stream):
        stamp = None if packet.pts is None else float(packet.pts * packet.time_base)
        time = clock.time(stamp, step) - start
        step = float((packet.duration or 0) * packet.time_base)
        if time < -2 and step:
            continue
        # A damaged packet becomes a moment of silence.
        with suppress(av.InvalidDataError):
            step = 0.0
            for frame in packet.decode():
                lag = step if stamp is None or frame.time is None else frame.time - stamp
                frame.time_base = stream.time_base
                frame.pts = round((time + lag) / stream.time_base)
                step += frame.samples / frame.sample_rate
                yield frame


def _without_long_gaps(frames: Iterator[Any]) -> Iterator[Any]:
    """A silent sample each second, or the resampler would fill a gap of hours in one piece."""
    last = 0.0
    for frame in frames:
        while frame.time - last > 2 + frame.samples / frame.sample_rate:
            last += 1
            yield _silent_sample(frame, last)
        last = frame.time + frame.samples / frame.sample_rate
        yield frame


def _silent_sample(like: Any, time: float) -> Any:
    frame = av.AudioFrame(like.format, like.layout, 1)
    for plane in frame.planes:
        plane.update((b"\x80" if like.format.bits == 8 else b"\0") * plane.buffer_size)
    frame.sample_rate = like.sample_rate
    frame.time_base = like.time_base
    frame.pts = round(time / like.time_base)
    return frame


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
