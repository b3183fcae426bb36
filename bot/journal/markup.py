"""Discord's markup, turned into HTML or into Markdown that means the same anywhere.

Both are written from parsed tokens, so nothing that a player types can become a tag.
"""

import html
import re
from collections.abc import Iterator
from datetime import UTC, datetime

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from bot.journal.entries import Prose

_PARSER = MarkdownIt("zero", {"maxNesting": 12}).enable([
    "autolink", "backticks", "blockquote", "emphasis", "escape", "fence", "heading", "hr", "link",
    "list", "newline", "strikethrough",
])  # fmt: skip
_MAY_BE_MARKUP = re.compile(r"[\\*_~|`<\[]|^\s|^[->#+\d]", re.MULTILINE)
_CODE = re.compile(r"(```.+?```|``.+?``|`[^`\n]+`|\\.)", re.DOTALL)
_TAG = re.compile(r"<(?:(@!?|@&|#)(\d+)|a?:(\w+):\d+|t:(-?\d{1,12})(?::(\w))?|(/[\w -]+):\d+)>")
_URL = re.compile(r"(https?://[^\s<>]*[^\s<>.,:;!?\"')\]*_~|])")
_SPECIAL = re.compile(r"[\\`*_~\[\]<>&|$]|(?<=[%=])[%=]|[%=](?=[%=])|(?<!\w)#(?=\w)")
_BLOCK_START = re.compile(r"^([^\S\n]*)(?:([#+=-])|(\d+)([.)]))", re.MULTILINE)
_LIST_OR_QUOTE = re.compile(r">|\s*(?:[-*]|\d+\.) ")
_SUBTEXT = "\ue000"
_TAGS = {
    "strong": "strong",
    "em": "em",
    "s": "s",
    "blockquote": "blockquote",
    "list_item": "li",
    "bullet_list": "ul",
}
_MARKS = {"strong": "**", "em": "*", "s": "~~"}


def escape(text: str) -> str:
    """Plain text that stays plain text on GitHub and in Obsidian."""
    parts = _URL.split(text)
    inline = "".join(
        f"<{part}>" if n % 2 else _SPECIAL.sub(r"\\\g<0>", part) for n, part in enumerate(parts)
    )
    return _BLOCK_START.sub(lambda m: f"{m[1]}{m[3] or ''}\\{m[2] or m[4]}", inline)


def to_html(prose: Prose) -> str:
    if _MAY_BE_MARKUP.search(prose.text):
        return "".join(map(_html, _parse(prose)))
    text = html.escape(prose.text.rstrip()).replace("\n", "<br>")
    return f"<p>{text}</p>" if text else ""


def to_markdown(prose: Prose) -> str:
    if not _MAY_BE_MARKUP.search(prose.text):
        return escape(prose.text.rstrip()).replace("\n", "  \n")
    return "\n\n".join(map(_markdown, _parse(prose)))


def to_plain(prose: Prose) -> str:
    said = (_plain(node) for block in _parse(prose) for node in block.walk())
    return " ".join("".join(said).replace(_SUBTEXT, "").split())


def _plain(node: SyntaxTreeNode) -> str:
    if node.type == "fence":
        return _fence_text(node)
    if node.type in ("text", "code_inline"):
        return node.content
    return " " if node.block or node.type.endswith("break") else ""


def _parse(prose: Prose) -> list[SyntaxTreeNode]:
    tokens: list[Token] = _PARSER.parse(_as_commonmark(prose))
    return SyntaxTreeNode(tokens).children


def _as_commonmark(prose: Prose) -> str:
    parts = _CODE.split(prose.text.replace(_SUBTEXT, ""))
    masked = "".join(
        "\ue001" if n % 2 else part.replace("\ue001", "") for n, part in enumerate(parts)
    )
    masked = re.sub(r"\|\|(.+?)\|\|", r"\1", masked, flags=re.DOTALL)  # a book has no spoilers
    masked = _TAG.sub(lambda tag: _SPECIAL.sub(r"\\\g<0>", _spoken(tag, prose.names)), masked)
    code = iter(parts[1::2])
    return re.sub("\ue001", lambda _: _fenced(next(code)), "\n".join(_blocks(masked)))


def _blocks(text: str) -> Iterator[str]:
    """On Discord a quote or list ends with its line; CommonMark needs a blank line for that."""
    quoting, in_block = False, False
    for line in text.split("\n"):
        if line.startswith(">>> "):
            quoting, line = True, line[4:]
        line = re.sub(r"^(?:>(?=\S)|\+(?= ))", r"\\\g<0>", line)
        starts_block = bool(_LIST_OR_QUOTE.match(line))
        ends_block = in_block and not starts_block and not line.startswith("  ")
        own = [""] if ends_block else []
        own += ["", _SUBTEXT + line[3:], ""] if line.startswith("-# ") else [line]
        in_block = starts_block
        yield from (f"> {each}" if quoting else each for each in own)


def _fenced(code: str) -> str:
    if not (code.startswith("```") and len(code) > 6):
        return code
    body = re.sub(r"^[\w+-]*\n", "", code[3:-3]).strip("\n")
    return f"\n````\n{body}\n````\n"


def _spoken(tag: re.Match[str], names: dict[str, str]) -> str:
    kind, digits, emoji, seconds, style, command = tag.groups()
    if digits:
        return (
            f"#{names.get(digits, 'channel')}"
            if kind == "#"
            else f"@{names.get(digits, 'someone')}"
        )
    if not seconds:
        return f":{emoji}:" if emoji else command
    try:
        moment = datetime.fromtimestamp(int(seconds), UTC)
    except (OverflowError, OSError, ValueError):
        return "a far-off day"
    day, time = f"{moment.day} {moment:%B} {moment.year}", f"{moment:%H:%M} UTC"
    if style in ("t", "T"):
        return time
    return day if style in ("d", "D", "R") else f"{day}, {time}"


def _link(node: SyntaxTreeNode) -> str:
    href = str(node.attrs.get("href", ""))
    return href if href.lower().startswith(("http://", "https://")) else ""


def _html(node: SyntaxTreeNode) -> str:
    inner = "".join(map(_html, node.children))
    match node.type:
        case "text":
            return html.escape(node.content)
        case "softbreak" | "hardbreak":
            return "<br>"
        case "paragraph" if inner.startswith(_SUBTEXT):
            return f'<p class="small">{inner[1:]}</p>'
        case "paragraph":
            return inner if node.hidden else f"<p>{inner}</p>"
        case "heading":
            return f"<h3>{inner}</h3>"
        case "strong" if node.markup == "__":
            return f"<u>{inner}</u>"
        case "code_inline":
            return f"<code>{html.escape(node.content)}</code>"
        case "fence":
            return f"<pre>{html.escape(_fence_text(node))}</pre>"
        case "hr":
            return "<hr>"
        case "ordered_list":
            return f'<ol start="{int(node.attrs.get("start", 1))}">{inner}</ol>'
        case "link" if _link(node):
            return f'<a href="{html.escape(_link(node))}" rel="noreferrer">{inner}</a>'
    tag = _TAGS.get(node.type)
    return f"<{tag}>{inner}</{tag}>" if tag else inner


def _markdown(node: SyntaxTreeNode) -> str:
    parts = [_markdown(child) for child in node.children]
    inner = "".join(parts)
    match node.type:
        case "text":
            return escape(node.content)
        case "softbreak" | "hardbreak":
            return "  \n"
        case "paragraph" if inner.startswith(_SUBTEXT):
            return f"*{inner[1:]}*"
        case "heading":
            return f"### {inner}"
        case "code_inline":
            ticks = f"{node.markup} " if "`" in node.content else node.markup
            return f"{ticks}{node.content}{ticks[::-1]}"
        case "fence":
            text = _fence_text(node)
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            return f"{fence}\n{text}\n{fence}"
        case "hr":
            return "* * *"
        case "blockquote":
            return "\n".join(
                f"> {line}" if line else ">" for line in "\n\n".join(parts).split("\n")
            )
        case "list_item":
            marker = f"{node.info}. " if node.info else "- "
            return marker + "\n".join(parts).replace("\n", "\n" + " " * len(marker))
        case "bullet_list" | "ordered_list":
            return "\n".join(parts)
        case "link" if _link(node) and node.markup != "autolink":
            return f"[{inner}](<{_link(node)}>)"
    mark = "*" if node.markup == "__" else _MARKS.get(node.type, "")
    return f"{mark}{inner}{mark}"


def _fence_text(node: SyntaxTreeNode) -> str:
    """Words on the line of a fence that was never closed are still the player's words."""
    return f"{node.info}\n{node.content}".strip("\n")
