# The site's manual. `scripts/site` gathers its pages, some of which lie above `docs`.
site_name: unriddle
docs_dir: target/manual
use_directory_urls: false
hooks: [python/manual_hooks.py]
exclude_docs: |
  *.map
  *.ttf
validation:
  anchors: warn
strict: true
theme:
  name: mkdocs
  # It would be loaded from another host.
  highlightjs: false
  # The address of such a page is unknown, so its links could not be relative.
  static_templates: []
