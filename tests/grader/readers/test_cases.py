"""Files as people really have them, each with the outcomes that its user would accept."""

import json
import re
from pathlib import Path

import pytest

from tests.batches import records

FOLDERS = sorted(Path(__file__).with_name("cases").glob("*/"))
CASES = [(f, case) for f in FOLDERS for case in json.loads((f / "cases.json").read_text("utf-8"))]


def meets(outcome, code, found, said):
    wanted = outcome.get("records", found)
    return (
        code in outcome.get("exit", [code])
        and len(wanted) == len(found)
        and all(want.items() <= record.items() for want, record in zip(wanted, found, strict=True))
        and re.search(outcome.get("mentions", ""), said, re.IGNORECASE)
    )


@pytest.mark.parametrize(("folder", "case"), CASES, ids=[case["id"] for _, case in CASES])
def test_case(cli, monkeypatch, folder, case):
    if case["args"][1].endswith(".parquet"):
        pytest.importorskip("pyarrow")
    monkeypatch.chdir(folder)
    code, out, err = cli(*case["args"], "--format", "jsonl")
    found = records(out)
    said = " ".join(text for r in found for text in (r["error"] or "", *r["warnings"]))
    assert any(meets(outcome, code, found, said) for outcome in case["accept"]), (case["why"], err)
