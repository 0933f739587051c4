"""Renders a report's template as a page."""

from wizard_duel.matches.statistics import percent_range
from wizard_duel.messages import grouped, join_list
from wizard_duel.reports.charts import heat_colour
from wizard_duel.text.templates import templates_in


def render(template: str, **values: object) -> str:
    environment = templates_in("wizard_duel.reports")
    environment.filters |= {
        "interval": percent_range,
        "join_list": join_list,
        "percent": _percent,
        "points": _points,
        "commas": grouped,
        "heat": heat_colour,
    }
    return environment.get_template(template).render(values)


def share(part: float, whole: float) -> float | None:
    """None if `whole` is 0. A page shows that as a dash."""
    return part / whole if whole else None


def _percent(fraction: float | None) -> str:
    return "–" if fraction is None else f"{fraction:.1%}"


def _points(difference: float) -> str:
    """A difference between two rates."""
    return f"{100 * difference:+z.1f}".replace("-", "−")
