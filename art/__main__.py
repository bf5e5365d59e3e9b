"""Rewrite every drawing in the repository: `python -m art`."""

from art.outputs import ROOT, drawings

for name, text in drawings().items():
    target = ROOT / name
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8", newline="\n")
