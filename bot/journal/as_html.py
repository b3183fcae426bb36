"""The book as one HTML file that needs nothing else."""

import base64
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.journal.entries import Prose
from bot.journal.manuscript import Manuscript
from bot.journal.markup import to_html


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("bot.journal"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["prose"] = lambda passage: isinstance(passage, Prose)
    environment.filters["as_html"] = to_html
    environment.filters["as_base64"] = lambda data: base64.b64encode(data).decode()
    return environment.get_template("book.html")


def render(manuscript: Manuscript) -> str:
    return _template().render(book=manuscript)
