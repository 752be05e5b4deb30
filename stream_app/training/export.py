"""Saving a trained network as OpenVINO IR, as a rule quantised to int8."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from stream_app.core.arrays import Array
from stream_app.inference.runtime import TAGS, ov
from stream_app.training.answer_key import add_known_answers


def export(
    model: Any,
    batches: Sequence[Array],
    shape: list[int],
    output: Path,
    tags: Mapping[str, str] | None = None,
) -> None:
    """`batches` are typical inputs. `shape` is of one input, with -1 for a side of any length.

    `tags` go into the network's runtime information.
    """
    samples = [sample[None] for batch in batches for sample in batch]
    network = quantised(_converted(model, samples[0], shape), samples)
    for name, value in (tags or {}).items():
        network.set_rt_info(value, [TAGS, name])
    ov.save_model(network, output)
    add_known_answers(output)


def export_float(model: Any, sample: Array, output: Path) -> None:
    """With f16 weights, for a network that int8 spoils. It reads only `sample`'s shape."""
    ov.save_model(_converted(model, sample, list(sample.shape)), output, compress_to_fp16=True)
    add_known_answers(output)


def _converted(model: Any, sample: Array, shape: list[int]) -> Any:
    # The converter turns the program's own log off.
    level = logging.root.level
    converted = ov.convert_model(
        model.eval(),
        example_input=torch.from_numpy(sample),
        input=[(shape, ov.Type(sample.dtype))],
    )
    logging.root.setLevel(level)
    return converted


def quantised(network: Any, samples: Sequence[Array]) -> Any:
    """The last convolutions and all that follows them stay in floating point."""
    # Imported after `runtime`, which is what keeps NNCF from sending analytics.
    import nncf

    logging.getLogger("nncf").setLevel(logging.ERROR)
    return nncf.quantize(
        network,
        nncf.Dataset(samples),
        subset_size=len(samples),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=_heads(network), validate=False),
        # Without VNNI, a processor's 16-bit sums overflow unless weights keep to 7 bits.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )


def _heads(network: Any) -> list[str]:
    """The names of the operations that no further convolution follows."""
    before_convolution = set()
    names = []
    for operation in reversed(network.get_ordered_ops()):
        is_inner = operation.get_name() in before_convolution
        if not is_inner:
            names.append(operation.get_friendly_name())
        if is_inner or operation.get_type_name() == "Convolution":
            before_convolution |= {v.get_node().get_name() for v in operation.input_values()}
    return names
