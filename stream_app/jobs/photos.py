"""`segment` and `clothing`: unrelated photos in, a folder of results out."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Protocol

from stream_app.anonymize.search import Search
from stream_app.anonymize.sinks import covered_photo
from stream_app.config import Settings
from stream_app.core.arrays import Image
from stream_app.core.errors import InputError
from stream_app.core.files import fingerprint
from stream_app.core.records import Frame
from stream_app.formats import results, tables
from stream_app.formats.images import list_images, natural_key, read_image, write_image
from stream_app.jobs.analysers import Analysed
from stream_app.jobs.options import RunOptions
from stream_app.render import overlay
from stream_app.report import page as report
from stream_app.report import thumbnails
from stream_app.report.tiles import Tiles
from stream_app.results import claiming, folder
from stream_app.results.derived import Derived, Inputs
from stream_app.results.names import ANNOTATED_PHOTOS, PUBLISH, REPORT
from stream_app.results.record import Counts, PhotosRecord


def find_photos(paths: Sequence[Path]) -> list[Path]:
    """The photos in the order of their names, which gives them their frame numbers."""
    photos: list[Path] = []
    for path in paths:
        if not path.exists():
            raise InputError(f"There is no file or folder {path}. Give photos or folders of them.")
        photos += list_images(path) if path.is_dir() else [path]
    if not photos:
        raise InputError(f"{paths[0]} holds no images. Give photos or folders of them.")
    return sorted(dict.fromkeys(photos), key=lambda photo: (natural_key(photo.name), photo))


class Analyser(Protocol):
    command: str
    settings: Settings
    hashes: dict[str, str]

    def __call__(self, frame: Frame, name: str) -> Analysed: ...


class PhotoJob:
    """Making one checks the input and loads the models, and writes nothing."""

    def __init__(
        self, paths: Sequence[Path], options: RunOptions, load: Callable[[list[Path]], Analyser]
    ) -> None:
        self.photos = find_photos(paths)
        self.failures: list[InputError] = []
        self._name = paths[0].absolute().stem
        self._options = options
        claiming.check_free(options.output, options.overwrite)
        self._analyser = load(self.photos)
        settings = self._analyser.settings
        self._search = Search(settings, are_photos=True) if options.anonymize else None

    def _analyse(self, on_photo: Callable[[], None]) -> Iterator[tuple[Image, Analysed]]:
        """One unreadable photo does not stop the rest."""
        for number, photo in enumerate(self.photos, start=1):
            try:
                frame = Frame(number, 0.0, read_image(photo))
            except InputError as error:
                self.failures.append(error)
            else:
                yield frame.image, self._analyser(frame, photo.name)
            on_photo()

    def _file_names(self) -> list[str]:
        stems = Counter(photo.stem.casefold() for photo in self.photos)
        numbered = max(stems.values()) > 1
        return [
            f"{f'{number}-' * numbered}{photo.stem}.jpg"
            for number, photo in enumerate(self.photos, start=1)
        ]

    def execute(
        self, on_photo: Callable[[], None] = lambda: None
    ) -> folder.ResultsFolder[PhotosRecord]:
        options = self._options
        started = time.perf_counter()
        analysed = self._analyse(on_photo)
        if (first := next(analysed, None)) is None:
            raise self.failures[0]
        names = self._file_names()
        places = [ANNOTATED_PHOTOS] + [PUBLISH] * options.anonymize
        pictures = [place + name for place in places for name in names]
        counts = Counter[str]()
        settings = self._analyser.settings
        threshold = settings.verification.threshold
        tiles = Tiles(threshold)
        record = PhotosRecord(
            command=self._analyser.command,
            settings=settings.model_dump(mode="json"),
            models=self._analyser.hashes,
            source_fingerprint=fingerprint(self.photos),
            frame_names=[photo.name for photo in self.photos],
            photos=[str(photo.absolute()) for photo in self.photos],
        )
        place = options.output or claiming.fresh_folder(self._name)
        files = [results.NAME, tables.VERIFICATION, REPORT, *pictures]
        inputs = filter(None, (*self.photos, options.detections))
        with (
            claiming.create(place, record, files, inputs, options.overwrite) as output,
            (output.path / results.NAME).open("w", buffering=1, encoding="utf-8") as lines,
            (output.path / tables.VERIFICATION).open("w", encoding="utf-8") as verdicts,
        ):
            verdicts.write(tables.VERIFICATION_HEADER)
            for image, (result, readings) in chain([first], analysed):
                lines.write(results.to_line(result))
                verdicts.writelines(tables.verification_rows(result))
                name = names[result.frame - 1]
                drawn = overlay.draw(image, result, legend=bool(result.people))
                write_image(output.path / ANNOTATED_PHOTOS / name, drawn)
                if self._search:
                    covered = covered_photo(
                        self._search,
                        Frame(result.frame, 0.0, image),
                        result.people,
                        readings,
                        settings.anonymize,
                    )
                    write_image(output.path / PUBLISH / name, covered)
                if self._analyser.command == "segment":
                    for thumbnail in thumbnails.of_photo(image, result, threshold):
                        tiles.offer((result.frame, thumbnail.id), thumbnail)
                found = len(result.people)
                people = sum(person.verified for person in result.people)
                counts.update(
                    frames=1, people=people, detections=found, rejected_detections=found - people
                )
            output.is_finished = True
            record.completed = not self.failures
            record.counts = Counts(**counts)
            record.seconds = {"total": round(time.perf_counter() - started, 3)}
            if self._search:
                made_from = Inputs(source=record.source_fingerprint)
                record.derived.publish = Derived(made_from=made_from, options=settings.anonymize)
            output.save()
            report.write_photos(output.path / REPORT, self._name, output.record, tiles)
        return output
