"""cvat.xml lies on the picture that CVAT shows, however the source is stored."""

import json
from dataclasses import asdict
from fractions import Fraction
from xml.etree import ElementTree

import av
import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.core.files import fingerprint
from stream_app.core.masks import Mask
from stream_app.export import exports
from stream_app.export.cvat_picture import CvatPicture
from stream_app.export.exports import Images
from stream_app.formats import results, tables
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.results import claiming
from stream_app.results.record import RunRecord
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from stream_app.video.stored_picture import StoredPicture
from tests.factories import clip_frames, person, result

NO_IMAGES = Images(wanted=False)


def figure():
    """An L off the centre, which no turn or mirror leaves in place."""
    image = np.zeros((48, 64, 3), np.uint8)
    image[6:30, 10:18] = image[24:30, 10:36] = 255
    return image


def encode(path, image, aspect=1, degrees=0, mirror=False):
    with av.open(path, "w") as container:
        height, width = image.shape[:2]
        stream = container.add_stream("libx264", 10, {"qp": "0"}, width=width, height=height)
        stream.codec_context.sample_aspect_ratio = Fraction(aspect)
        if degrees or mirror:
            stream.set_display_rotation(degrees, hflip=mirror)
        container.mux(stream.encode(av.VideoFrame.from_ndarray(image, "bgr24")))
        container.mux(stream.encode())
    return path


def shown_by_cvat(video):
    """It turns about (width / 2, height / 2) in OpenCV's coordinates, onto a canvas that fits."""
    with av.open(video) as container:
        frame = next(container.decode(video=0))
    size = np.array([frame.width, frame.height])
    matrix = cv2.getRotationMatrix2D(size / 2, frame.rotation, 1)
    canvas = (abs(matrix[:, :2]) @ size).astype(int)
    matrix[:, 2] += (canvas - size) / 2
    return cv2.warpAffine(frame.to_ndarray(format="gray"), matrix, canvas) > 127


def results_of(source, rotate=0, without=()):
    """Those of a run that finds the figure, less some fields of run.json."""
    opened = open_source(source, 10)
    (frame,) = opened.frames(Span(rotate=rotate))
    mask = Mask.from_array(frame.image[..., 1] > 127)
    found = result(1, [person(7, mask.rect, mask=mask)], size=frame.image.shape[1::-1])
    record = {
        "source": str(source),
        "source_fingerprint": fingerprint(opened.files),
        "fps": 10,
        "stride": 1,
        "rotate": rotate,
        "stored_picture": opened.stored_picture and asdict(opened.stored_picture),
        "frame_names": [path.name for path in opened.files if source.is_dir()],
    }
    record = {key: value for key, value in record.items() if key not in without}
    files = [results.NAME, tables.TRACKS]
    with claiming.create(source.parent / "out", RunRecord(**record), files) as made:
        (made.path / results.NAME).write_text(results.to_line(found))
        (made.path / tables.TRACKS).write_text(tables.TRACKS_HEADER)
    return made


def masks_in(path):
    image = ElementTree.parse(path).find("image")
    for mask in image.iter("mask"):
        runs = json.loads(f"[{mask.get('rle')}]")
        left, top, width, height = (int(mask.get(k)) for k in ("left", "top", "width", "height"))
        pixels = np.zeros((int(image.get("height")), int(image.get("width"))), bool)
        crop = np.repeat(np.arange(len(runs)) % 2, runs).reshape(height, width)
        pixels[top : top + height, left : left + width] = crop
        yield pixels


def assert_lies_on(path, wanted):
    root = ElementTree.parse(path)
    (mask,) = masks_in(path)
    assert np.array_equal(mask, wanted)
    box = [float(root.find("track/box").get(side)) for side in ("xtl", "ytl", "xbr", "ybr")]
    assert box == pytest.approx(Mask.from_array(wanted).rect, abs=0.5)
    size = [int(root.findtext(f".//original_size/{side}")) for side in ("height", "width")]
    assert tuple(size) == wanted.shape


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize(("aspect", "rotate"), [(1, 0), (2, 0), (1, 180), (2, 90), ("3/2", 270)])
def test_masks_and_boxes_lie_on_cvats_picture(tmp_path, aspect, rotate, degrees, mirror):
    video = encode(tmp_path / "a.mp4", figure(), aspect, degrees, mirror)
    wanted = shown_by_cvat(video)
    made = results_of(video, rotate)
    video.unlink()
    (path,) = exports.export(made, ["cvat"], NO_IMAGES)
    assert_lies_on(path, wanted)


def test_a_tag_that_is_no_right_angle_is_followed_too(tmp_path):
    video = encode(tmp_path / "a.mp4", figure(), degrees=70)
    (path,) = exports.export(results_of(video), ["cvat"], NO_IMAGES)
    (mask,) = masks_in(path)
    wanted = shown_by_cvat(video)
    assert (mask & wanted).sum() > 0.95 * (mask | wanted).sum()


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif"])
@pytest.mark.parametrize(("orientation", "rotate"), [(2, 0), (6, 0), (7, 90)])
def test_images_are_upright_by_exif_but_not_by_rotate(
    tmp_path, suffix, orientation, rotate, caplog
):
    image = tmp_path / f"frames/a{suffix}"
    image.parent.mkdir()
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(figure()).save(image, exif=exif)
    with Image.open(image) as opened:
        wanted = np.asarray(ImageOps.exif_transpose(opened))[..., 1] > 127
    made = results_of(image.parent, rotate)
    image.unlink()
    (path,) = exports.export(made, ["cvat"], NO_IMAGES)
    assert_lies_on(path, wanted)
    assert "do not say" not in caplog.text


@pytest.mark.parametrize("stored", [StoredPicture(32, 48), StoredPicture(45, 48, 90, True)])
def test_masks_that_shared_out_the_picture_still_do(stored):
    owners = np.random.default_rng(0).integers(0, 3, (6, 8)).repeat(7, 0).repeat(7, 1)
    people = [person(n, (0, 0, 9, 9), mask=Mask.from_array(owners == n)) for n in range(3)]
    moved = CvatPicture(stored, 0).moved(result(1, people, size=(56, 42)))
    counts = sum(one.mask.to_array(moved.height, moved.width).astype(int) for one in moved.people)
    assert counts.max() == counts[1:].min() == 1


@pytest.mark.parametrize(("aspect", "name"), [(1, "cvat.xml"), (2, "cvat_upright.xml")])
def test_one_file_fits_the_exported_images(tmp_path, aspect, name):
    made = results_of(encode(tmp_path / "a.mp4", figure(), aspect))
    (path,) = exports.export(made, ["cvat"], Images())
    image = cv2.imread(path.parent / "images/frame_000000.jpg")
    assert_lies_on(path.with_name(name), image[..., 1] > 127)
    assert len(list(path.parent.glob("*.xml"))) == aspect


def test_earlier_results_ask_their_source_or_say_what_they_assume(tmp_path, caplog):
    video = encode(tmp_path / "a.mp4", figure(), 2, 90, mirror=True)
    wanted = shown_by_cvat(video)
    made = results_of(video, 90, without=["stored_picture"])
    (path,) = exports.export(made, ["cvat"], NO_IMAGES)
    assert_lies_on(path, wanted)
    moved = video.rename(tmp_path / "moved.mp4")
    exports.export(made, ["cvat"], Images(wanted=False, source=moved))
    assert_lies_on(path, wanted)
    assert "do not say" not in caplog.text
    exports.export(made, ["cvat"], NO_IMAGES)
    assert "square pixels and no rotation tag" in caplog.text and "--source" in caplog.text
    with pytest.raises(InputError, match="not at"):
        exports.export(made, ["cvat"], Images(wanted=False, source=video))


def test_the_first_releases_results_were_never_mirrored(tmp_path):
    video = encode(tmp_path / "a.mp4", figure(), degrees=180)
    made = results_of(video, without=["stored_picture", "source_fingerprint"])
    # That release read this tag as a half turn.
    encode(video, figure(), mirror=True)
    (path,) = exports.export(made, ["cvat"], NO_IMAGES)
    assert_lies_on(path, shown_by_cvat(video))


def test_the_label_declares_what_every_box_and_mask_carries(tmp_path):
    (path,) = exports.export(results_of(encode(tmp_path / "a.mp4", figure())), ["cvat"], NO_IMAGES)
    (label,) = json.loads(path.with_name("cvat_labels.json").read_text())
    (attribute,) = label["attributes"]
    root = ElementTree.parse(path)
    assert {each.get("label") for each in root.iterfind(".//*[@label]")} == {label["name"]}
    for shape in ("track/box", "image/mask"):
        assert root.findtext(f"{shape}/attribute[@name='{attribute['name']}']") == "7"
    # What CVAT's editor asks of a label that serves boxes and masks.
    least, greatest, step = map(int, attribute["values"])
    assert label["type"] == "any" and len({least, greatest, step}) == 3
    assert least <= int(attribute["default_value"]) <= 7 <= greatest


def test_a_run_records_how_its_video_is_stored(tmp_path):
    squeezed = cv2.resize(clip_frames()[0].image, (384, 576))
    video = encode(tmp_path / "a.mp4", squeezed, aspect=2)
    options = RunOptions(tmp_path / "out", video=False, exports=["cvat"])
    made = Run(video, load_settings(overrides=["verification.threshold=0"]), options).execute()
    path = made.path / "exports/cvat.xml"
    written = path.read_text()
    narrow = sum(masks_in(path))
    upright = sum(masks_in(path.with_name("cvat_upright.xml")))
    assert narrow.any() and np.array_equal(narrow, upright[:, 1::2])
    video.unlink()
    exports.export(made, ["cvat"], Images())
    assert path.read_text() == written
