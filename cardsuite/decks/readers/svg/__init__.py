"""Drawing other people's SVG in a helper process.

`QSvgRenderer` holds the GIL for as long as it works, and a bad file can hang or crash it.
"""
