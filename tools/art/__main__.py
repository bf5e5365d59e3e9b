"""Rewrite every drawing in the repository: `python -m tools.art`."""

from tools.art.backs.outputs import back_files
from tools.art.outputs import ROOT, drawings

files = {name: text.encode() for name, text in drawings().items()} | back_files()
for name, contents in files.items():
    target = ROOT / name
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(contents)
