"""Jinja templates for pages of HTML, in which every value is escaped and every text translated."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from wizard_duel.messages import current_translations


def templates_in(package: str) -> Environment:
    environment = Environment(
        loader=PackageLoader(package, "."),
        autoescape=True,
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.install_gettext_translations(current_translations(), newstyle=True)  # type: ignore[attr-defined]
    return environment
