"""The verifier against a threshold on the detector's score, on the same detections."""

from dataclasses import dataclass, field

import numpy as np

from stream_app.core.arrays import Array
from stream_app.datasets.matching import match_by_score
from stream_app.evaluation.report import Plot, Row, percent

SCORE = "Detector's score"
VERIFIER = "Verifier"


@dataclass
class VerificationTally:
    """Each ranking is matched with the truth in its own order, as in COCO's scoring."""

    true_count: int = 0
    _ranked: dict[str, list[tuple[float, bool]]] = field(
        default_factory=lambda: {SCORE: [], VERIFIER: []}
    )

    def add(
        self,
        found_xyxy: Array,
        scores: Array,
        probabilities: Array,
        true_xyxy: Array,
        excused: Array,
    ) -> None:
        """`excused` marks the detections that do not count as false if they match nobody."""
        self.true_count += len(true_xyxy)
        for name, values in ((SCORE, scores), (VERIFIER, probabilities)):
            right = match_by_score(found_xyxy, values, true_xyxy) >= 0
            counted = right | ~excused
            self._ranked[name] += zip(
                values[counted].tolist(), right[counted].tolist(), strict=True
            )

    def _running(self, name: str) -> tuple[Array, Array, Array]:
        """Values from high to low, and the right and false detections down to each."""
        table = np.array(self._ranked[name], dtype=float).reshape(-1, 2)
        values, right = table[np.argsort(-table[:, 0], kind="stable")].T
        return values, right.cumsum(), (1 - right).cumsum()

    def rows(self, threshold: float) -> dict[str, Row]:
        """False detections at the recall that the verifier's threshold gives, and below."""
        values, right, _ = self._running(VERIFIER)
        reached = min(
            right[values >= threshold].max(initial=0), self._running(SCORE)[1].max(initial=0)
        )
        rows: dict[str, Row] = {}
        for name, share in (
            ("At the threshold", 1),
            ("98% of that recall", 0.98),
            ("95% of that recall", 0.95),
        ):
            if wanted := round(reached * share):
                running = {ranking: self._running(ranking) for ranking in (SCORE, VERIFIER)}
                false = {
                    key: int(wrong[np.searchsorted(hits, wanted)])
                    for key, (_, hits, wrong) in running.items()
                }
                rows[name] = {
                    "Recall": percent(wanted, self.true_count),
                    "False by score": false[SCORE],
                    "False by verifier": false[VERIFIER],
                    "Fewer, %": percent(false[SCORE] - false[VERIFIER], false[SCORE]),
                }
        return rows

    def plot(self) -> Plot:
        curves = {}
        for name in self._ranked:
            _, right, false = self._running(name)
            curves[name] = (
                (100 * right / max(self.true_count, 1)).tolist(),
                (100 * right / (right + false)).tolist(),
            )
        return Plot("Recall, %", "Precision, %", curves)
