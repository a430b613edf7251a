"""The only module that reads the packaged data: presets, strategy books and word lists."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


def read_text(name: str) -> str:
    """The contents of `data/<name>`."""
    return (_DATA / name).read_text(encoding="utf-8")


def exists(name: str) -> bool:
    return (_DATA / name).is_file()
