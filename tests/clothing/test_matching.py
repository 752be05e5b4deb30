import csv
import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from selenium.webdriver.common.by import By

from stream_app.clothing import appearance, geometry
from stream_app.clothing.matching import CLOTHING_WEIGHTS, AppearanceGallery, PartGallery
from stream_app.core.errors import InputError
from stream_app.core.records import Clothing
from stream_app.formats import results
from stream_app.formats.images import read_image
from stream_app.jobs.match import match
from stream_app.report.match_sheet import OUTLINE
from stream_app.results import claiming
from stream_app.results.record import PhotosRecord
from tests.factories import block, person, result

RED, DARKER_RED, BLUE, GREEN = (30, 30, 200), (34, 28, 190), (200, 60, 30), (40, 160, 40)
FACE = np.array([40.0, 10, 60, 30])
CLOTHING = block(25, 35, 75, 115)
NAME = '<img src=x onerror=alert(1)> & "co".png'


def dressed(top, bottom):
    image = np.full((200, 100, 3), top, np.uint8)
    image[100:] = bottom
    return image


def look(top, bottom, features=(1, 0), feet=200, identity=(1, 0)):
    body = block(25, 10, 75, feet)
    vectors = np.array(features), np.array(identity)
    return appearance.appearance(dressed(top, bottom), body, CLOTHING, FACE, *vectors)


def write_results(
    path, outfits, network="a", with_appearance=True, identities="a", identity=(1, 0)
):
    """A folder as `clothing` writes it, of one photo per outfit.

    `network` and `identities` are hashes. Without the second, it is as earlier releases wrote it.
    """
    hashes = {"clothing_network": network}
    if identities:
        hashes["identity"] = identities
    photos = [path.parent / name for name in outfits]
    lines = []
    for number, (photo, outfit) in enumerate(zip(photos, outfits.values(), strict=True), start=1):
        cv2.imwrite(photo, dressed(*outfit))
        histograms = appearance.histograms(dressed(*outfit), CLOTHING, {})
        vectors = look(*outfit, identity=identity)
        if not identities:
            del vectors["identity"]
        clothing = Clothing(tuple(FACE), {}, histograms, vectors if with_appearance else {})
        wearer = replace(person(1, geometry.body_box(FACE), mask=CLOTHING), clothing=clothing)
        lines.append(results.to_line(result(number, [wearer], size=(100, 200))))
    record = PhotosRecord(
        command="clothing",
        completed=True,
        photos=list(map(str, photos)),
        models=hashes,
    )
    with claiming.create(path, record, [results.NAME]) as made:
        (made.path / results.NAME).write_text("".join(lines))
    return path


def read_pairs(made):
    return list(csv.DictReader((made.path / "pairs.csv").read_text().splitlines()))


def test_parts_tell_red_over_blue_from_blue_over_red():
    images = dressed(RED, BLUE), dressed(DARKER_RED, BLUE), dressed(BLUE, RED)
    gallery = PartGallery([appearance.histograms(i, block(0, 0, 100, 200), {}) for i in images])
    assert gallery.chi_square("whole", 0)[2] == pytest.approx(0, abs=1e-4)
    assert gallery.distances(0)[1] < 0.1 < 0.9 < gallery.distances(0)[2]


def test_colours_and_features_both_count():
    looks = look(RED, BLUE), look(RED, BLUE, (0, 1)), look(RED, GREEN), look(GREEN, RED, (0, 1))
    same, other_features, other_legs, other = AppearanceGallery(looks).distances(0)
    assert same == pytest.approx(0, abs=0.002)
    assert 0.05 < min(other_features, other_legs) <= max(other_features, other_legs) < other


def test_legs_that_are_out_of_view_count_neither_way():
    half_length = look(RED, GREEN, feet=102)
    assert "legs" not in half_length
    looks = [half_length, look(RED, GREEN), look(BLUE, GREEN)]
    distances = AppearanceGallery(looks, CLOTHING_WEIGHTS).distances(0)
    assert distances[1] < 0.01 < 0.2 < distances[2]


@pytest.mark.parametrize(
    ("second", "basis"),
    [
        ({}, "identity network"),
        ({"identities": None}, "features"),
        ({"identities": "b"}, "features"),
        ({"with_appearance": False}, "alone"),
        ({"network": "b"}, "alone"),
    ],
)
def test_features_are_used_only_if_one_network_gave_them_all(tmp_path, second, basis):
    first = write_results(tmp_path / "a", {"red.png": (RED, BLUE), "green.png": (GREEN, RED)})
    other = write_results(tmp_path / "b", {"again.png": (DARKER_RED, BLUE)}, **second)
    stored = json.loads((other / results.NAME).read_text())["people"][0]
    assert ("appearance" in stored) == second.get("with_appearance", True)
    made = match([first, other], tmp_path / "out", False)
    best = read_pairs(made)[0]
    assert (best["photo_a"], best["photo_b"]) == ("red.png", "again.png")
    assert f"{basis}." in (made.path / "report.html").read_text()


@pytest.mark.parametrize(("identities", "nearest"), [("a", "same.png"), ("b", "twin.png")])
def test_the_identity_outweighs_a_shade_if_one_network_gave_it(tmp_path, identities, nearest):
    folders = [
        write_results(tmp_path / "a", {"red.png": (RED, BLUE)}, identities=identities),
        write_results(tmp_path / "b", {"twin.png": (RED, BLUE)}, identity=(0, 1)),
        write_results(tmp_path / "c", {"same.png": (DARKER_RED, BLUE)}),
    ]
    best = read_pairs(match(folders, tmp_path / "out", False))[0]
    assert (best["photo_a"], best["photo_b"]) == ("red.png", nearest)


def test_results_without_identities_rank_alike_alone_and_beside_newer_ones(tmp_path):
    outfits = {"green.png": (GREEN, RED), "again.png": (DARKER_RED, BLUE)}
    earlier = write_results(tmp_path / "a", {"red.png": (RED, BLUE)}, identities=None)
    rankings = []
    for name, identities in (("earlier", None), ("newer", "a")):
        other = write_results(tmp_path / name, outfits, identities=identities)
        rankings.append(read_pairs(match([earlier, other], tmp_path / f"{name}-out", False)))
    assert len(rankings[0]) == 3
    assert rankings[0] == rankings[1]


def test_one_photo_given_twice_is_refused(tmp_path):
    folders = [write_results(tmp_path / name, {"red.png": (RED, BLUE)}) for name in "ab"]
    with pytest.raises(InputError, match="two photos"):
        match(folders, tmp_path / "out", False)


def test_the_sheet_outlines_both_people_even_if_a_photo_is_gone(tmp_path):
    found = write_results(tmp_path / "a", {"one.png": (RED, BLUE), "two.png": (RED, BLUE)})
    (tmp_path / "two.png").unlink()
    sheet = read_image(match([found], tmp_path / "out", False).path / "contact_sheet.jpg")
    outlined = np.abs(sheet.astype(int) - OUTLINE).max(axis=2) < 70
    assert all(half.sum() > 300 for half in np.array_split(outlined, 2, axis=1))


def test_the_page_shows_everyones_nearest_and_keeps_a_name_as_text(browser, tmp_path):
    outfits = {NAME: (RED, BLUE), "green.png": (GREEN, RED), "again.png": (DARKER_RED, BLUE)}
    made = match([write_results(tmp_path / "a", outfits)], tmp_path / "out", False)
    browser.get((made.path / "report.html").as_uri())
    assert len(browser.find_elements(By.CLASS_NAME, "person")) == 3
    assert browser.execute_script("return [...document.images].every(i => i.naturalWidth > 0)")
    browser.find_element(By.ID, "filter").send_keys("AGAIN")
    captions = [c.text.splitlines()[0] for c in browser.find_elements(By.TAG_NAME, "figcaption")]
    assert captions == ["again.png #1", f"{NAME} #1", "green.png #1"]
