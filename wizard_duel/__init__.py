"""Wizard Duel's Python API: content, duels, bots and matches in bulk. docs/api.md describes it.

Only the names in `__init__.pyi` are kept from release to release.
"""

import lazy_loader

# Every command imports this package, and `--help` should not wait for numpy and pydantic.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
