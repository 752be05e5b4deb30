"""Files as people have them."""

from fractions import Fraction

import av
import numpy as np
import pytest

from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.formats.images import read_image
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import texture

COLOUR = (30, 120, 235)


def encode(
    path,
    images,
    codec="libx264",
    pix_fmt="yuv420p",
    options=None,
    prepare=None,
    container_options=None,
    **tags,
):
    with av.open(path, "w", container_options=container_options) as container:
        height, width = images[0].shape[:2]
        stream = container.add_stream(
            codec, 25, options, width=width, height=height, pix_fmt=pix_fmt
        )
        for name, value in tags.items():
            setattr(stream.codec_context, name, value)
        for image in images:
            frame = av.VideoFrame.from_ndarray(image, format="bgr24")
            container.mux(stream.encode(prepare(frame) if prepare else frame))
        container.mux(stream.encode())
    return path


def flat(shape=(64, 96), colour=COLOUR, count=3):
    return [np.full((*shape, 3), colour, np.uint8)] * count


@pytest.mark.parametrize(
    ("name", "codec", "pix_fmt"),
    [
        ("a.mp4", "libx265", "yuv420p10le"),
        ("a.webm", "libvpx-vp9", "yuv420p"),
        ("a.mkv", "libsvtav1", "yuv420p"),
        ("a.avi", "mjpeg", "yuvj422p"),
        ("a.mov", "prores", "yuv422p10le"),
    ],
)
def test_codecs_and_depths_give_true_colours(tmp_path, name, codec, pix_fmt):
    frames = list(open_source(encode(tmp_path / name, flat(), codec, pix_fmt)).frames())
    assert [frame.number for frame in frames] == [1, 2, 3]
    assert frames[2].image[30, 40] == pytest.approx(COLOUR, abs=6)


@pytest.mark.parametrize(
    ("pix_fmt", "codec"),
    [("yuv420p", "libx264"), ("yuv420p10le", "libx265"), ("yuv420p", "libvpx-vp9")],
)
@pytest.mark.parametrize("full", [False, True])
def test_range_and_matrix_tags_are_honoured(tmp_path, pix_fmt, codec, full):
    def prepare(frame):
        return frame.reformat(
            format=pix_fmt, dst_colorspace="ITU709", dst_color_range="JPEG" if full else "MPEG"
        )

    path = encode(
        tmp_path / "a.mkv",
        flat(),
        codec,
        pix_fmt,
        prepare=prepare,
        colorspace=1,
        color_range=1 + full,
    )
    assert next(open_source(path).frames()).image[30, 40] == pytest.approx(COLOUR, abs=5)


def test_grey_odd_sizes_and_wide_pixels(tmp_path):
    grey = encode(tmp_path / "grey.mkv", flat((51, 77), (90, 90, 90)), "ffv1", "gray")
    assert (next(open_source(grey).frames()).image == flat((51, 77), (90, 90, 90))[0]).all()
    wide = encode(tmp_path / "wide.mp4", flat(), sample_aspect_ratio=Fraction(4, 3))
    assert next(open_source(wide).frames()).image.shape == (64, 128, 3)


def test_interlaced_motion_leaves_no_comb(tmp_path):
    combed = np.zeros((64, 96, 3), np.uint8)
    combed[::2, 10:40] = combed[1::2, 50:80] = 255
    path = encode(
        tmp_path / "a.ts", [combed] * 4, options={"x264-params": "interlaced=1", "crf": "5"}
    )
    image = next(open_source(path).frames()).image.astype(int)
    assert np.abs(np.diff(image[:-1], axis=0)).mean() < 5


def test_the_main_stream_is_chosen_over_a_preview_and_cover_art(tmp_path):
    with av.open(tmp_path / "a.mp4", "w") as container:
        kinds = (
            ("libx264", 32, "yuv420p", 5),
            ("libx264", 64, "yuv420p", 5),
            ("mjpeg", 128, "yuvj420p", 1),
        )
        streams = [
            container.add_stream(c, 25, width=s, height=s, pix_fmt=f) for c, s, f, _ in kinds
        ]
        streams[2].disposition = av.stream.Disposition.attached_pic
        for stream, (_, side, _, count) in zip(streams, kinds, strict=True):
            for image in flat((side, side), count=count):
                container.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="bgr24")))
            container.mux(stream.encode())
    assert [f.image.shape for f in open_source(tmp_path / "a.mp4").frames()] == [(64, 64, 3)] * 5


def test_a_photo_is_turned_by_its_exif_tag(tmp_path):
    from PIL import Image

    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (60, 20)).save(tmp_path / "a.jpg", exif=exif)
    assert read_image(tmp_path / "a.jpg").shape == (60, 20, 3)


def moving(count):
    return [np.roll(texture(0, (96, 128)), index, axis=1) for index in range(count)]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
@pytest.mark.parametrize("start", [0.02, 0.76, 0.8, 1.5, 9])
def test_starting_late_gives_the_same_frames_as_reading_from_the_top(tmp_path, name, start):
    source = open_source(
        encode(
            tmp_path / name, moving(50), options={"x264-params": "keyint=10:open-gop=1:bframes=3"}
        )
    )
    wanted = [frame for frame in source.frames() if frame.time >= start - 1e-6]
    found = list(source.frames(Span(start)))
    assert [(f.number, f.time) for f in found] == [(f.number, f.time) for f in wanted]
    assert all((a.image == b.image).all() for a, b in zip(found, wanted, strict=True))


def test_decoding_goes_on_past_damage_and_then_says_where_it_was(tmp_path):
    path = encode(tmp_path / "a.mp4", moving(50), options={"x264-params": "keyint=10:bframes=0"})
    with av.open(path) as container:
        broken = list(container.demux())[14]
        data, place, size = bytearray(path.read_bytes()), broken.pos, broken.size
    data[place : place + size] = b"\xff" * size
    path.write_bytes(data)
    frames = []
    with pytest.raises(InputError, match="damaged after frame 14"):
        frames.extend(open_source(path).frames())
    assert [frame.number for frame in frames] == [n for n in range(1, 51) if n != 15]
    assert [frame.number for frame in frames if frame.damaged] == [16, 17, 18, 19, 20]


def test_a_huge_frame_or_photo_is_refused_before_it_is_decoded(tmp_path):
    (tmp_path / "a.y4m").write_text("YUV4MPEG2 W20000 H16 F25:1 C420\nFRAME\n")
    with pytest.raises(InputError, match="over the limit"):
        open_source(tmp_path / "a.y4m")
    (tmp_path / "a.pgm").write_text("P5 20000 20000 255\n")
    with pytest.raises(InputError, match="over the limit"):
        read_image(tmp_path / "a.pgm")


def clapper(path, codec, rate, sound_from, origin):
    """Three seconds, with a flash and a beep together at 2.0."""
    with av.open(path, "w") as container:
        video = container.add_stream("libx264", 10, width=64, height=48)
        audio = container.add_stream(codec, rate, layout="mono")
        for n in range(30):
            frame = av.VideoFrame.from_ndarray(flat((48, 64), 255 * (n == 20))[0], format="bgr24")
            frame.pts = n + 10 * origin
            container.mux(video.encode(frame))
        times = np.arange(round(sound_from * rate), 3 * rate) / rate
        beep = 20_000 * np.sin(2 * np.pi * 800 * times) * ((times >= 2) & (times < 2.1))
        for first in range(0, len(beep), 800):
            frame = av.AudioFrame.from_ndarray(
                beep[None, first : first + 800].astype(np.int16), layout="mono"
            )
            frame.sample_rate, frame.time_base = rate, Fraction(1, rate)
            frame.pts = round((origin + sound_from) * rate) + first
            container.mux(audio.encode(frame))
        container.mux([*video.encode(), *audio.encode()])
    return path


@pytest.mark.parametrize(
    ("name", "codec", "rate", "sound_from", "origin", "start"),
    [
        ("a.mp4", "aac", 44_100, 0, 0, 0),
        ("a.mov", "pcm_mulaw", 8000, 0.7, 0, 0),
        ("a.mkv", "libopus", 48_000, -1, 5, 1.25),
    ],
)
def test_the_output_keeps_its_sound_in_sync(tmp_path, name, codec, rate, sound_from, origin, start):
    options = RunOptions(tmp_path / "out", span=Span(start))
    Run(
        clapper(tmp_path / name, codec, rate, sound_from, origin), load_settings(), options
    ).execute()
    with av.open(tmp_path / "out/annotated.mp4") as container:
        frames = list(container.decode())
        assert container.duration / 1e6 == pytest.approx(3 - np.ceil(10 * start) / 10, abs=0.06)
    flash = next(
        f.time for f in frames if isinstance(f, av.VideoFrame) and f.to_ndarray().mean() > 150
    )
    loud = (
        (f, np.flatnonzero(f.to_ndarray()[0] > 0.2)) for f in frames if isinstance(f, av.AudioFrame)
    )
    beep = next(frame.time + hits[0] / frame.sample_rate for frame, hits in loud if len(hits))
    assert flash == pytest.approx(2 - np.ceil(10 * start) / 10, abs=1e-3)
    assert beep == pytest.approx(flash, abs=0.01)


@pytest.mark.parametrize("name", ["a.avi", "a.mkv", "a.mp4"])
def test_a_title_that_is_not_utf8_does_no_harm(tmp_path, name):
    path = tmp_path / name
    with av.open(path, "w") as container:
        container.metadata["title"] = "CafX street"
        stream = container.add_stream("mpeg4", 25, width=96, height=64)
        for image in [*flat(), None]:
            frame = None if image is None else av.VideoFrame.from_ndarray(image, format="bgr24")
            container.mux(stream.encode(frame))
    assert b"CafX" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"CafX", "Café".encode("latin-1")))
    assert len(list(open_source(path).frames())) == 3
