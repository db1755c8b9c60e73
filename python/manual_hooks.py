"""What MkDocs calls while it builds the site's manual."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

MENUS = {
    "Using it": "docs/using",
    "How it works": "docs/methods",
    "Reference": "docs",
    "Contributing": "docs/contributing",
}


def on_config(config: MkDocsConfig) -> None:
    root = Path(config.docs_dir)
    menus = {
        title: [f"{folder}/{page.name}" for page in sorted((root / folder).glob("*.md"))]
        for title, folder in MENUS.items()
    }
    menus["Reference"].append("CHANGELOG.md")
    menus["Contributing"].insert(0, "CONTRIBUTING.md")
    config.nav = [{"Overview": "README.md"}, *({title: menus[title]} for title in menus)]


def on_page_content(html: str, **_: object) -> str:
    """In a table, GitHub's Markdown takes the backslash from a bar even inside code."""
    return re.sub(r"<td>.*", lambda cell: cell[0].replace("\\|", "|"), html)


def on_post_page(html: str, page: Page, **_: object) -> str:
    """The puzzles lie above the manual, where no entry of a menu can point."""
    above = "../" * (1 + page.url.count("/"))
    link = f'<a class="nav-link text-white me-3" href="{above}">Puzzles</a>'
    return re.sub(r'<a class="navbar-brand".*?</a>', lambda brand: brand[0] + link, html)
