import av
import cv2
import numpy as np
import pytest
from PIL import Image

from stream_app import Results
from stream_app.anonymize.outline import cover_of
from stream_app.anonymize.paint import GREY, painted
from stream_app.anonymize.search import Search
from stream_app.clothing.faces import YuNet
from stream_app.config import load_settings
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.detection.own import OwnDetector
from stream_app.formats import coco
from stream_app.formats.edits import Delete
from stream_app.jobs.edit import edit
from stream_app.jobs.options import RunOptions
from stream_app.jobs.render import Render, RenderOptions
from stream_app.jobs.run import Run
from stream_app.video.sources import open_source
from stream_app.video.span import Span
from tests.factories import CLIP, cli, clip_boxes, clip_frames, person
from tests.video.test_live import fake_cameras  # noqa: F401

VIDEO = "publish/anonymized.mp4"


def run(out, **options):
    return Run(CLIP, load_settings(), RunOptions(out, span=Span(max_frames=6), **options)).execute()


def pictures(out):
    return np.array([frame.image for frame in open_source(out / VIDEO).frames()])


def assert_people_are_grey(image, number, models):
    """By the masks in DETR's boxes, which the search has not seen."""
    original = clip_frames()[number - 1].image
    evidence = models.segmenter.evidence(original, clip_boxes(number))
    for mask in filter(None, models.segmenter.solve(original, evidence).masks):
        assert np.mean(np.abs(image[mask.rect.slices][mask.pixels] - float(GREY)) < 10) > 0.98
    assert image[400:, :200].std() > 10


def test_the_published_video_is_bare_and_covers_people_whom_the_boxes_miss(
    tmp_path, monkeypatch, models
):
    search = Search.__call__

    def failing(self, frame, *known):
        if frame.number == 3:
            raise RuntimeError("the device is gone")
        return search(self, frame, *known)

    monkeypatch.setattr(Search, "__call__", failing)
    (tmp_path / "none.txt").touch()
    record = run(tmp_path / "out", detections=tmp_path / "none.txt", anonymize=True).record
    (path,) = (tmp_path / "out/publish").iterdir()
    with av.open(path) as container:
        assert [stream.type for stream in container.streams] == ["video"]
        assert set(container.metadata) <= {"major_brand", "minor_version", "compatible_brands"}
    frames = list(open_source(path).frames())
    assert (path.name, len(frames)) == ("anonymized.mp4", 6)
    assert record.counts.blacked_out_frames == 1
    assert frames.pop(2).image.max() < 8
    for frame in frames:
        assert_people_are_grey(frame.image, frame.number, models)


def test_rendering_again_needs_no_search_and_uncovers_nothing(tmp_path, monkeypatch):
    (tmp_path / "scene.toml").write_text("[cover.a]\npoints = [[0, 0], [99, 0], [0, 99]]")
    out = run(tmp_path / "out", anonymize=True, scene=tmp_path / "scene.toml").path
    before = pictures(out)
    edit(out, None, [Delete(delete=1)])
    monkeypatch.setattr(Search, "__init__", None)
    Render(out, RenderOptions(anonymize=True, overrides=["anonymize.style=blur"])).execute()
    assert not np.array_equal(pictures(out), before)
    Render(out, RenderOptions(anonymize=True)).execute()
    assert np.array_equal(pictures(out), before)


def test_a_run_without_a_search_gets_one_at_its_first_rendering(tmp_path, monkeypatch, models):
    out = run(tmp_path / "out").path
    done = cli("render", out, "--anonymize")
    assert done.stdout.endswith(f"safe to publish: {out / 'publish'}\n")
    before = pictures(out)
    assert_people_are_grey(before[0], 1, models)
    monkeypatch.setattr(Search, "__init__", None)
    Render(out, RenderOptions(anonymize=True)).execute()
    assert np.array_equal(pictures(out), before)


def test_anonymising_leaves_the_tracks_as_they_are(tmp_path):
    plain, anonymised = (run(tmp_path / str(flag), anonymize=flag).path for flag in (False, True))
    assert list(Results(plain)) == list(Results(anonymised))


def test_a_strangers_file_in_publish_is_refused(tmp_path):
    out = run(tmp_path / "out").path
    for place in (tmp_path, out):
        (place / "publish").mkdir()
        (place / "publish/raw.mp4").touch()
    with pytest.raises(InputError, match=r"raw\.mp4"):
        run(tmp_path, anonymize=True)
    with pytest.raises(InputError, match=r"raw\.mp4"):
        Render(out, RenderOptions(anonymize=True)).execute()


def test_a_style_without_anonymize_is_refused(tmp_path):
    done = cli("run", CLIP, "--style", "blur", "-o", tmp_path / "out")
    assert (done.returncode, (tmp_path / "out").exists()) == (1, False)
    assert "goes with --anonymize" in done.stderr


def test_photos_are_published_upright_covered_and_without_metadata(tmp_path, models):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "A Photographer"})
    sideways = np.rot90(clip_frames()[0].image[..., ::-1])
    Image.fromarray(sideways).save(tmp_path / "a.jpg", quality=95, exif=exif, comment="A place")
    done = cli("segment", tmp_path / "a.jpg", "--anonymize", "-o", tmp_path / "out")
    assert done.stdout.endswith(f"safe to publish: {tmp_path / 'out/publish'}\n")
    (path,) = (tmp_path / "out/publish").iterdir()
    with Image.open(path) as photo:
        assert [name for name, _ in photo.applist] == ["APP0"]
    assert_people_are_grey(cv2.imread(path), 1, models)


def test_yunet_finds_none_of_the_faces_again_in_any_style(shared):
    yunet = YuNet(shared / "models/face_detection_yunet_2023mar.onnx")
    search = Search(load_settings())
    faces = 0
    for entry in coco.read_dataset(shared / "data/coco/tune.json")[:40]:
        frame = Frame(1, 0.0, entry.scene().image)
        if not (before := yunet(frame)):
            continue
        faces += len(before)
        found = search(frame, [])
        for cover in ("body", "head"):
            settings = load_settings(overrides=[f"anonymize.cover={cover}"]).anonymize
            pixels = cover_of(frame.image.shape, found, settings)
            for style in ("blur", "pixelate"):
                assert not yunet(Frame(1, 0.0, painted(frame.image, pixels, style)))
    assert faces > 15


def test_someone_unseen_whom_nobody_hides_is_covered_by_their_whole_box():
    grass = Frame(1, 0.0, clip_frames()[0].image[400:, :300])
    found, *others = Search(load_settings())(grass, [person(1, (100, 30, 140, 150), "hidden")])
    assert found.is_result and found.chin is None
    assert not any(other.is_result for other in others)
    assert found.mask.to_array(176, 300)[30:150, 100:140].all()


def test_a_live_run_is_anonymised_and_says_why_it_cannot_be_rendered(fake_cameras, tmp_path):  # noqa: F811
    options = RunOptions(tmp_path, span=Span(max_frames=8), video=False, anonymize=True)
    Run("1", load_settings(), options).execute()
    assert len(pictures(tmp_path)) == 8
    with pytest.raises(InputError, match="keeps no clean pictures"):
        Render(tmp_path, RenderOptions(anonymize=True))


def test_both_of_our_detectors_search_and_detr_only_if_asked(tmp_path, monkeypatch):
    def searchers(are_photos, *overrides):
        chosen = []
        monkeypatch.setattr(
            "stream_app.anonymize.search.ModelDetector",
            lambda settings, **_: chosen.append(settings.detector.size or settings.detector.name),
        )
        Search(load_settings(overrides=overrides), are_photos)
        return chosen

    assert searchers(False) == searchers(True) == ["large", "small"]
    assert searchers(False, "anonymize.detr=true")[2:] == ["detr"]
    own_weights = "anonymize.detr=true", f"detector.name={tmp_path}"
    assert searchers(True, *own_weights)[2:] == [str(tmp_path)]


@pytest.mark.parametrize("config", ["default", "accurate"])
def test_the_search_does_not_repeat_the_runs_readings(tmp_path, monkeypatch, config):
    """Alone it makes five: base and wide by each detector, and one closer."""
    read = OwnDetector.__call__
    count = 0

    def counted(self, image):
        nonlocal count
        count += 1
        return read(self, image)

    monkeypatch.setattr(OwnDetector, "__call__", counted)
    counts = []
    for anonymize in (False, True):
        options = RunOptions(
            tmp_path / str(anonymize), span=Span(max_frames=2), anonymize=anonymize
        )
        count = 0
        Run(CLIP, load_settings(config), options).execute()
        counts.append(count)
    assert 0 < counts[1] - counts[0] <= 2 * 3


def covered_and_clean(shared, name, out):
    path = shared / "cases/scenes" / name
    Run(path, load_settings(), RunOptions(out, video=False, anonymize=True)).execute()
    grey = np.abs(pictures(out) - float(GREY)).max(axis=3) < 12
    return grey, np.array([frame.image for frame in open_source(path).frames()])


def test_a_head_that_enters_at_the_bottom_is_covered_from_its_first_pixels(shared, tmp_path):
    grey, clean = covered_and_clean(shared, "enters-below.mp4", tmp_path)
    entered = np.abs(clean - clean[0].astype(float)).max(axis=3) > 60
    assert entered[8].sum() > 100
    for number in range(8, 12):
        assert grey[number][entered[number]].mean() > 0.97


def test_a_close_ups_bare_arms_are_covered(shared, tmp_path):
    grey, clean = covered_and_clean(shared, "close-up.mp4", tmp_path)
    # The wall is grey, and skin far redder than it is blue.
    skin = clean[..., 2] - clean[..., 0].astype(float) > 35
    assert skin.sum(axis=(1, 2)).min() > 2000
    assert min(covered[own].mean() for covered, own in zip(grey, skin, strict=True)) > 0.99
