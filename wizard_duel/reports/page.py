"""Renders a report's template as a page."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from wizard_duel.matches.statistics import percent_range
from wizard_duel.messages import current_translations, join_list
from wizard_duel.reports.charts import heat_colour


def render(template: str, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader("wizard_duel.reports", "."),
        autoescape=True,
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.install_gettext_translations(current_translations(), newstyle=True)  # type: ignore[attr-defined]
    environment.filters |= {
        "interval": percent_range,
        "join_list": join_list,
        "percent": _percent,
        "points": _points,
        "commas": "{:,}".format,
        "heat": heat_colour,
    }
    return environment.get_template(template).render(values)


def share(part: float, whole: float) -> float | None:
    """None, which a page shows as a dash, for a share of nothing."""
    return part / whole if whole else None


def _percent(fraction: float | None) -> str:
    return "–" if fraction is None else f"{fraction:.1%}"


def _points(difference: float) -> str:
    """A difference between two rates."""
    return f"{100 * difference:+z.1f}".replace("-", "−")
