"""The `train` job: one model from datasets, with a model card."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from stream_app import __version__, weights
from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.results import publish
from stream_app.training.recipes import RECIPES
from stream_app.training.task import Task


def train(
    model: str,
    data: Sequence[Path],
    output: Path,
    settings: Settings,
    amount: int | None,
    overwrite: bool,
    face_model: Path | None = None,
    from_scratch: bool = False,
) -> Path:
    """Train on `data` and write into `output`. Models already there are used as earlier stages."""
    recipe = RECIPES[model]
    publish.check_outside(output)
    path = output / recipe.file_name(settings)
    if path.exists() and not overwrite:
        raise InputError(f"{path} already exists. Choose another folder, or add --overwrite.")
    if path.suffix == ".xml" and not (find_spec("torch") and find_spec("nncf")):
        raise InputError('Training a network needs PyTorch and NNCF: pip install ".[train]"')
    if settings.models is None and weights.holds_models(output):
        settings = settings.model_copy(update={"models": output})
    amount = amount or recipe.amount
    recipe.run(Task(data, path, settings, amount, face_model, from_scratch))
    sources = ", ".join(dataset.name for dataset in data)
    path.with_suffix(".md").write_text(
        f"# {path.name}\n\n"
        f"The {model.replace('-', ' ')} of stream_app {__version__}, trained on up to {amount} "
        f"{recipe.unit} from {sources}, with seed {settings.seed}.\n",
        encoding="utf-8",
    )
    return path
