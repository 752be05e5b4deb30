"""True time, upright pictures, and no frame lost without a word."""

import json
from fractions import Fraction
from itertools import islice

import av
import numpy as np
import psutil
import pytest
from hypothesis import given, strategies
from PIL import Image, ImageOps

from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.video.clock import Clock
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import read_lines, texture
from tests.video.test_real_files import moving

B_FRAMES = "bframes=3:b-adapt=0:keyint=10:scenecut=0"


def stamped(path, stamps, codec="libx264", params="bframes=0:keyint=10", **container_options):
    """A video of 10 frames a second, whose packets have these stamps in tenths of a second."""
    with av.open(path, "w", container_options=container_options) as container:
        options = {"x264-params": params, "x265-params": "log-level=none"}
        stream = container.add_stream(codec, 10, options, width=128, height=96)
        frames = (av.VideoFrame.from_ndarray(image, "bgr24") for image in moving(len(stamps)))
        packets = [packet for frame in [*frames, None] for packet in stream.encode(frame)]
        for packet, stamp in zip(packets, stamps, strict=True):
            if stamp is not None:
                packet.pts = packet.dts = stamp
            container.mux(packet)
    return path


def times(path, fps=None):
    return [frame.time for frame in open_source(path, fps).frames()]


def tenths(count):
    return pytest.approx(np.arange(count) / 10, abs=1e-3)


@pytest.mark.parametrize("name", ["a.avi", "a.asf", "a.mp4", "a.mkv", "a.ts", "a.flv", "a.h264"])
def test_b_frames(tmp_path, name):
    assert times(stamped(tmp_path / name, [None] * 30, params=B_FRAMES)) == tenths(30)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_b_frames_that_were_stamped_in_the_order_of_decoding(tmp_path, name):
    assert times(stamped(tmp_path / name, range(30), params=B_FRAMES)) == tenths(30)


@pytest.mark.parametrize("repeats", [2, 3])
def test_repeated_stamps_do_not_stretch_time(tmp_path, repeats):
    stamps = [n - n % repeats for n in range(30)]
    assert times(stamped(tmp_path / "a.mkv", stamps)) == tenths(30)


@pytest.mark.parametrize(("name", "codec"), [("a.h264", "libx264"), ("a.hevc", "libx265")])
def test_a_raw_stream_has_the_rate_of_its_header(tmp_path, name, codec):
    assert times(stamped(tmp_path / name, [None] * 12, codec)) == tenths(12)


@pytest.mark.parametrize("name", ["a.h264", "a.mkv"])
def test_a_given_rate_overrides_any_file(tmp_path, name):
    source = open_source(stamped(tmp_path / name, [0, 1, 2, 50, 51, 52]), 4)
    assert [(f.number, f.time) for f in source.frames(Span(1))] == [(5, 1), (6, 1.25)]


def joined(path, *parts):
    path.write_bytes(b"".join(part.read_bytes() for part in parts))
    return path


@pytest.mark.parametrize(("first", "second"), [(0, 108_020), (108_000, 20)])
def test_a_jump_is_bridged_and_recorded(tmp_path, first, second):
    parts = [stamped(tmp_path / f"{n}.ts", range(n, n + 20)) for n in (first, second)]
    options = RunOptions(tmp_path / "out")
    Run(joined(tmp_path / "all.ts", *parts), load_settings(), options).execute()
    assert [line["time"] for line in read_lines(tmp_path / "out")] == tenths(40)
    (jump,) = json.loads((tmp_path / "out/run.json").read_text())["clock_jumps"]
    assert jump == {"frame": 21, "time": 2.0, "seconds": (second - first - 20) / 10}


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_pause_in_a_recording_is_kept(tmp_path, name):
    assert times(stamped(tmp_path / name, [0, 1, 6000, 6001])) == pytest.approx(
        [0, 0.1, 600, 600.1]
    )


def test_a_time_lapse_in_a_transport_stream_has_no_jumps(tmp_path):
    assert times(stamped(tmp_path / "a.ts", range(0, 1500, 300)))[-1] >= 90


@given(strategies.lists(strategies.none() | strategies.floats(-1e6, 1e6), max_size=30))
def test_the_clock_only_goes_forward_whatever_the_stamps(stamps):
    clock = Clock(stamps_may_jump=True)
    found = [clock.time(stamp, 0.1) for stamp in stamps]
    assert found[:1] in ([], [0])
    assert (np.diff(found) > 0).all()


@pytest.mark.parametrize("name", ["a.ts", "a.mkv", "a.flv", "a.avi", "a.mp4"])
def test_frames_lost_in_a_hole_are_reported(tmp_path, name):
    options = {"movflags": "faststart", "cluster_time_limit": "900"}
    path = stamped(tmp_path / name, range(60), **options)
    with av.open(path) as container:
        places = [packet.pos for packet in container.demux()]
    data = path.read_bytes()
    path.write_bytes(data[: places[15] + 188] + data[places[30] + 188 :])
    with pytest.raises(InputError, match=r"damaged|breaks off"):
        times(path)


@pytest.mark.parametrize("name", ["a.ts", "a.mkv", "a.flv", "a.avi", "a.mp4", "a.asf", "a.h264"])
def test_joined_files_are_read_whole_or_reported(tmp_path, name):
    part = stamped(tmp_path / name, range(20))
    try:
        assert times(joined(tmp_path / f"twice-{name}", part, part)) == tenths(40)
    except InputError as error:
        assert "not" in str(error) or "damaged" in str(error)


@pytest.mark.parametrize("other", [{"mpegts_start_pid": "400"}, {"codec": "mpeg2video"}])
@pytest.mark.parametrize("order", [1, -1])
def test_a_transport_stream_that_changes_its_video(tmp_path, other, order):
    parts = stamped(tmp_path / "a.ts", range(20)), stamped(tmp_path / "b.ts", range(20), **other)
    try:
        assert len(times(joined(tmp_path / "all.ts", *parts[::order]))) == 40
    except InputError as error:
        assert "all.ts" in str(error)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(texture(0, (48, 72))).save(tmp_path / "a.jpg", exif=exif, subsampling=0)
    wanted = np.asarray(ImageOps.exif_transpose(Image.open(tmp_path / "a.jpg")))[..., ::-1]
    (frame,) = open_source(tmp_path / "a.jpg").frames()
    assert np.abs(frame.image.astype(int) - wanted).mean() < 3


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_display_matrix_that_mirrors(tmp_path, degrees):
    image = np.zeros((48, 64, 3), np.uint8)
    image[:16, :32] = 255
    with av.open(tmp_path / "a.mp4", "w") as container:
        stream = container.add_stream("libx264", 10, width=64, height=48)
        stream.set_display_rotation(degrees, hflip=True)
        container.mux(
            [*stream.encode(av.VideoFrame.from_ndarray(image, "bgr24")), *stream.encode()]
        )
    (frame,) = open_source(tmp_path / "a.mp4").frames()
    assert np.abs(frame.image.astype(int) - np.rot90(image, degrees // 90)[:, ::-1]).mean() < 3


def with_sound(path, sound_seconds, video_frames=30):
    """A second of noise from each of these times."""
    with av.open(path, "w") as container:
        video = container.add_stream("libx264", 10, width=128, height=96)
        audio = container.add_stream("mp2", 48_000, layout="mono")
        for image in moving(video_frames):
            container.mux(video.encode(av.VideoFrame.from_ndarray(image, "bgr24")))
        container.mux(video.encode())
        noise = np.random.default_rng(0).integers(-9000, 9000, (1, 1152), np.int16)
        for start in sound_seconds:
            for count in range(42):
                frame = av.AudioFrame.from_ndarray(noise, layout="mono")
                frame.sample_rate = 48_000
                frame.time_base = Fraction(1, 48_000)
                frame.pts = 48_000 * start + 1152 * count
                container.mux(audio.encode(frame))
    return path


def test_a_gap_of_hours_in_the_sound_is_silence_that_takes_no_memory(tmp_path):
    sound = open_source(with_sound(tmp_path / "a.mkv", [0, 10_800])).sound(0)
    before = psutil.Process().memory_info().rss
    frames = list(islice(sound, 250))
    assert psutil.Process().memory_info().rss - before < 200e6
    assert [frame.time for frame in frames] == pytest.approx(np.arange(250) * 1024 / 48_000)
    assert frames[20].to_ndarray().any()
    assert not frames[200].to_ndarray().any()


def test_the_sound_returns_on_time_after_a_gap(tmp_path):
    frames = open_source(with_sound(tmp_path / "a.mkv", [0, 9])).sound(0)
    loud = [frame.time for frame in frames if frame.time > 2 and frame.to_ndarray().max() > 0.05]
    assert loud[0] == pytest.approx(9, abs=0.05)


def test_a_stream_that_appears_late_is_passed_over(tmp_path):
    silent = stamped(tmp_path / "a.ts", range(80))
    late = with_sound(tmp_path / "b.ts", [0], 10)
    tail = stamped(tmp_path / "c.ts", range(10))
    padding = tmp_path / "padding"
    padding.write_bytes((b"\x47\x1f\xff\x10" + b"\xff" * 184) * 30_000)
    assert len(times(joined(tmp_path / "all.ts", silent, late, tail, padding))) == 100
