import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from selenium import webdriver

from stream_app.config import load_settings
from stream_app.solver.models import Models

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# Beside other workers, torch's threads would spend their time waiting for each other.
if "PYTEST_XDIST_WORKER" in os.environ:
    os.environ.setdefault("OMP_NUM_THREADS", "1")

SHARED = Path(os.environ.get("STREAM_APP_SHARED", Path(__file__).parents[2] / "shared"))


@pytest.fixture(scope="session")
def shared():
    """The folder of datasets and test models, which is not part of the project."""
    if not (SHARED / "data").is_dir():
        pytest.skip(
            "needs the datasets: set STREAM_APP_SHARED to the folder with data/ and models/"
        )
    return SHARED


@pytest.fixture(scope="session")
def models():
    return Models(load_settings())


@pytest.fixture(scope="session")
def browser():
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync window-size=1400,900"
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver
