import re
from pathlib import Path

GUIDE = Path(__file__).parents[1] / "python.md"  # where scripts/test-python copies it


def test_the_guide_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"^```python\n(.*?)^```", GUIDE.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    names = {}
    for block in blocks:
        exec(block, names)
    assert (tmp_path / "report.html").exists()
    assert len(names["boards"]) > 0
    assert names["game"].result != "ongoing"
