from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from stream_app.core.errors import InputError
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import texture, write_video


def test_output_is_browser_h264_with_true_colours_at_any_size(tmp_path):
    image = np.full((61, 83, 3), (40, 180, 220), dtype=np.uint8)
    with av.open(write_video(tmp_path / "odd.mp4", [image] * 3)) as container:
        context = container.streams.video[0].codec_context
        assert (context.name, context.pix_fmt, context.width, context.height) == (
            "h264",
            "yuv420p",
            84,
            62,
        )
    assert next(open_source(tmp_path / "odd.mp4").frames()).image[30, 40] == pytest.approx(
        [40, 180, 220], abs=4
    )


def test_ntsc_rate_and_length_do_not_drift(tmp_path):
    with av.open(write_video(tmp_path / "ntsc.mp4", [texture(0)] * 45, 30000 / 1001)) as container:
        stream = container.streams.video[0]
        assert stream.average_rate == Fraction(30000, 1001)
        assert stream.duration * stream.time_base == Fraction(45 * 1001, 30000)


def test_uneven_timestamps_are_kept_under_an_awkward_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    times, path = (
        [0, 0.03, 0.5, 0.51, 2.0],
        tmp_path.joinpath("café 10:30 %d.mp4").relative_to(tmp_path),
    )
    write_video(path, [texture(0)] * 5, times=times)
    assert [frame.time for frame in open_source(path).frames()] == pytest.approx(times, abs=1e-4)
    assert len(open_source(path).frame_names()) == 5


def test_a_rotation_tag_is_applied_and_time_starts_at_zero(tmp_path):
    image = np.zeros((48, 64, 3), dtype=np.uint8)
    image[:16, :16] = 255
    with av.open(tmp_path / "phone.mp4", "w") as container:
        stream = container.add_stream("libx264", 10, width=64, height=48)
        stream.set_display_rotation(-90)
        frame = av.VideoFrame.from_ndarray(image, format="bgr24")
        frame.pts = 70
        container.mux([*stream.encode(frame), *stream.encode()])
    (frame,) = open_source(tmp_path / "phone.mp4").frames()
    assert frame.time == 0
    assert np.abs(frame.image.astype(int) - cv2.rotate(image, cv2.ROTATE_90_CLOCKWISE)).mean() < 3


def test_a_folder_is_read_in_natural_order_at_an_announced_rate(tmp_path, caplog):
    for name, shade in (("f10.PNG", 30), ("f2.png", 20), ("F1.png", 10)):
        cv2.imwrite(str(tmp_path / name), np.full((8, 8, 3), shade, np.uint8))
    for stray in ("notes.txt", "._f1.png"):
        (tmp_path / stray).write_text("not a picture")
    assert [(f.number, f.image[0, 0, 0]) for f in open_source(tmp_path).frames()] == [
        (1, 10),
        (2, 20),
        (3, 30),
    ]
    assert "Assuming 25" in caplog.text
    (tmp_path / "seqinfo.ini").write_text("[Sequence]\nframeRate=7\n")
    assert (open_source(tmp_path).fps, open_source(tmp_path, 12).fps) == (7, 12)


def test_a_span_keeps_the_sources_frame_numbers(tmp_path):
    source = open_source(write_video(tmp_path / "clip.mp4", [texture(0)] * 20))
    for span, numbers in ((Span(0.5, 1.2, 3), [6, 9, 12]), (Span(stride=2, max_frames=2), [1, 3])):
        assert [frame.number for frame in source.frames(span)] == numbers
        assert span.count(source.frame_count, source.fps) == len(numbers)


def test_text_is_not_taken_for_a_video(tmp_path):
    (tmp_path / "notes.txt").write_text("FFmpeg would draw these characters.\n" * 200)
    with pytest.raises(InputError, match="video"):
        open_source(tmp_path / "notes.txt")


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.mp4", "libx264"),
        ("a.mov", "libx264"),
        ("a.mkv", "libx264"),
        ("a.ts", "libx264"),
        ("a.h264", "libx264"),
        ("a.avi", "mpeg4"),
        ("a.webm", "libvpx"),
    ],
)
def test_every_frame_of_common_containers_is_read_on_time(tmp_path, name, codec):
    with av.open(tmp_path / name, "w") as container:
        stream = container.add_stream(codec, 25, width=64, height=48)
        for index in range(40):
            image = np.roll(texture(0, (48, 64)), index, axis=1)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="bgr24")))
        container.mux(stream.encode())
    source = open_source(tmp_path / name)
    assert [frame.time for frame in source.frames()] == pytest.approx(np.arange(40) / 25, abs=1e-3)
    assert len(source.frame_names()) == 40
