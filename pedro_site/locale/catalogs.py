"""Brings each language's catalog up to date with the source, and compiles it: `make messages`.

It does the work of `makemessages` and `compilemessages` with Babel, so it needs no gettext program.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile
from django.utils.translation import templatize

from pedro_site.languages import TRANSLATED

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
_SOURCES = ("tutorials/**/*.py", "drills/**/*.py", "pedro_site/**/*.py", "templates/**/*.*")
_LAZY = ("gettext", "ngettext", "pgettext", "npgettext")
_KEYWORDS = extract.DEFAULT_KEYWORDS | {
    f"{name}_lazy": extract.DEFAULT_KEYWORDS[name] for name in _LAZY
}


def source_messages() -> Catalog:
    catalog = Catalog()
    for name, code in _as_python():
        found = extract.extract("python", BytesIO(code.encode()), _KEYWORDS, ["Translators:"])
        for _, message, comments, context in found:
            catalog.add(message, locations=[(name, 0)], auto_comments=comments, context=context)
    return catalog


def catalog_path(language: str) -> Path:
    return HERE / language / "LC_MESSAGES" / "django.po"


def read_catalog(language: str) -> Catalog:
    with catalog_path(language).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    mofile.write_mo(data := BytesIO(), catalog)
    return data.getvalue()


def write_catalog(language: str, catalog: Catalog) -> None:
    path = catalog_path(language)
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read_catalog(language)))


def update(language: str, source: Catalog) -> None:
    if not catalog_path(language).exists():
        catalog_path(language).parent.mkdir(parents=True)
        write_catalog(language, _empty(language))
    catalog = read_catalog(language)
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    write_catalog(language, catalog)
    missing = sum(not all(forms(each.string)) for each in catalog)
    print(f"{catalog_path(language).relative_to(ROOT)}: {missing} to translate")


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message, or its singular and its plural."""
    return (text,) if isinstance(text, str) else tuple(text or [""])


def _empty(language: str) -> Catalog:
    return Catalog(
        language,
        header_comment="# docs/languages.md says how to correct this file.",
        project="Pedro",
        version="",
        msgid_bugs_address=" ",
        last_translator="Machine-made",
        language_team=" ",
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


def _as_python() -> Iterator[tuple[str, str]]:
    for path in (path for pattern in _SOURCES for path in sorted(ROOT.glob(pattern))):
        code = path.read_text("utf-8")
        if path.suffix != ".py":
            code = "\n".join(map(str.strip, templatize(code).splitlines()))
        yield path.relative_to(ROOT).as_posix(), code


if __name__ == "__main__":
    messages = source_messages()
    for each in TRANSLATED:
        update(each, messages)
