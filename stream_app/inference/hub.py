"""The product's only use of the network: fetching a pinned file from the Hugging Face hub."""

import logging
from pathlib import Path

from stream_app.core.errors import InputError


def fetch(repository: str, revision: str, name: str, advice: str = "") -> Path:
    """The file from the local cache, downloading it with a progress bar the first time."""
    import huggingface_hub  # Slow to import, and most commands never need it.

    cached = huggingface_hub.try_to_load_from_cache(repository, name, revision=revision)
    if isinstance(cached, str):
        return Path(cached)
    huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True
    # Its warnings about retries and tokens would bury our one line.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        path = huggingface_hub.hf_hub_download(repository, name, revision=revision, token=False)
    except Exception as error:  # The hub's errors share no base class with its HTTP library's.
        raise InputError(
            f"Cannot download {name} of {repository} from the Hugging Face hub "
            f"({type(error).__name__}). Check the connection and run again{advice}."
        ) from error
    return Path(path)
