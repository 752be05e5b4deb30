"""What earlier releases stored, as today's code reads it. Files are never rewritten.

Their results folders, forests and round weights need no change.
"""

from typing import Any

REMOVED_SETTINGS = (
    # They chose among ways of skipping stages, and no stage is skipped any more.
    "shapes.reuse_seconds",
    "segmentation.quick_start",
    "segmentation.settled",
    # They left scales out, and each scale now answers for its own sizes.
    "detector.background",
    "detector.wider",
    # They were rules for ids and verdicts, which the fitted linker now decides.
    "verification.still_threshold",
    "tracking.confirm_seconds",
    "tracking.return_similarity",
    "tracking.stride_margin",
    "tracking.missed_penalty",
)
OLD_FILES = (
    "shape_network.xml",
    "refiner.xml",
    "clothing_blocking_forest.npz",
    "clothing_round_weights.json",
)
"""They mark a folder of models too. All but the first served stages that are gone."""
OLD_CLOTHING_SHAPE = (96, 80)
# A detector that does not say its size was trained on smaller pictures, and its scores run higher.
OLD_DETECTOR_FAMILY = "fast"
OLD_DETECTOR_LARGEST_PERSON = 200


def settings(values: dict[str, Any]) -> dict[str, Any]:
    """`values` are keyed as `section.name`."""
    kept = {key: value for key, value in values.items() if key not in REMOVED_SETTINGS}
    # Left open, it meant that DETR searched where our own detector fell short.
    if kept.get("anonymize.detr", False) is None:
        del kept["anonymize.detr"]
    return kept


def old_file_name(name: str) -> str:
    """0.1.0's one shape network served every preset."""
    return "shape_network.xml" if name.startswith("shape_network_") else name


def shape_network(model: Any) -> Any:
    """0.1.0's networks have no output for the depth order, and get one that says "even odds"."""
    from stream_app.inference.runtime import ops, ov  # Reading settings must not load OpenVINO.

    if len(model.outputs) > 2:
        return model
    logits, features = (result.input_value(0) for result in model.get_results())
    order = ops.multiply(ops.gather(logits, [0], 1), ops.constant(0, ov.Type.f32))
    return ov.Model([logits, features, order.output(0)], model.get_parameters())


def clothing_crop_shape(model: Any) -> tuple[int, int]:
    """A clothing network's input has its training size. Earlier ones leave the size open."""
    shape = model.input().partial_shape
    if shape.is_dynamic:
        return OLD_CLOTHING_SHAPE
    return shape[2].get_length(), shape[3].get_length()
