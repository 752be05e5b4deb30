"""What an evaluation returns: tables, and curves to plot."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path

Row = dict[str, float]


@dataclass
class Plot:
    """Named curves, each as its x values and its y values."""

    x_label: str
    y_label: str
    curves: dict[str, tuple[list[float], list[float]]]


@dataclass
class Report:
    """`tables` maps a title to rows by name, and a row maps columns to figures."""

    tables: dict[str, dict[str, Row]] = field(default_factory=dict)
    plots: dict[str, Plot] = field(default_factory=dict)

    def markdown(self) -> str:
        lines = []
        for title, rows in self.tables.items():
            columns = list(dict.fromkeys(column for row in rows.values() for column in row))
            lines += [
                f"## {title}",
                "",
                f"| | {' | '.join(columns)} |",
                "|---" * (len(columns) + 1) + "|",
            ]
            for name, row in rows.items():
                lines.append(
                    f"| {name} | {' | '.join(_cell(row.get(column)) for column in columns)} |"
                )
            lines.append("")
        return "\n".join(lines)

    def write_json(self, path: Path) -> None:
        """The tables. A figure with nothing to count is null."""
        tables = {
            title: {
                name: {key: None if math.isnan(v) else v for key, v in row.items()}
                for name, row in rows.items()
            }
            for title, rows in self.tables.items()
        }
        path.write_text(json.dumps(tables, indent=1) + "\n", encoding="utf-8")

    def write_plots(self, path: Path) -> None:
        from matplotlib.figure import Figure  # Slow to import.

        figure = Figure(figsize=(4.2 * len(self.plots), 3.4), layout="constrained")
        panels = figure.subplots(1, len(self.plots), squeeze=False)[0]
        for axes, (title, plot) in zip(panels, self.plots.items(), strict=True):
            for name, (x, y) in plot.curves.items():
                axes.plot(x, y, marker="o" if len(x) < 20 else None, label=name)
            axes.set(title=title, xlabel=plot.x_label, ylabel=plot.y_label)
            axes.grid(alpha=0.3)
            axes.legend()
        figure.savefig(path, dpi=90)


def _cell(value: float | None) -> str:
    if value is None or math.isnan(value):
        return "-"
    if isinstance(value, int):
        return str(value)
    return f"{value:.3f}" if abs(value) < 2 else f"{value:.1f}"


def percent(part: float, whole: float) -> float:
    return 100 * float(part) / float(whole) if whole else math.nan
