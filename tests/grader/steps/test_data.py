import json

import pytest

import grader
from grader.base.catalog import catalog_files
from tests.batches import XY_WING


def parts(data):
    yield data
    for own in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from parts(own)


def test_a_wing_names_its_parts():
    step = next(step for step in grader.explain(XY_WING).steps if step.strategy == "xy-wing")
    record, reason = step.to_dict(), step.reason_data
    assert step.text.startswith(f"The pivot {reason['pivot']} ")
    whole = {own["cell"]: own["role"] for own in record["highlights"] if own["digit"] is None}
    assert whole == {reason["pivot"]: "pivot"} | dict.fromkeys(reason["pincers"], "pincers")
    assert record["links"][0]["from"] == [{"cell": reason["pincers"][0], "digit": reason["z"]}]
    assert [link["strong"] for link in record["links"]] == [True, False, True, False, True]
    gone = [own | {"role": "elimination"} for own in record["eliminations"]]
    assert gone == [own for own in record["highlights"] if own["role"] == "elimination"]


@pytest.mark.parametrize("name", catalog_files("examples"))
def test_every_strategy_gives_its_reason_as_data(cli, name):
    on_standard = f'"{name}"' in cli("strategies", "--format", "jsonl")[1]
    scale = "standard" if on_standard else "se"
    (step,) = grader.hint(catalog_files("examples")[name], only=name, scale=scale).steps
    reason = json.loads(json.dumps(step.to_dict()))["reason"]
    assert reason["kind"] != "words" and len(reason) > 1
    # A bit set that was not labelled as one would show as a huge number.
    assert all(abs(own) < 1000 for own in parts(reason) if isinstance(own, int))


def test_a_trial_holds_its_patterns_as_reasons():
    example = catalog_files("examples")["dynamic-chain-plus"]
    (step,) = grader.hint(example, only="dynamic-chain-plus").steps
    lemmas = [own for own in parts(step.reason_data) if isinstance(own, dict) and "reason" in own]
    assert lemmas and all(lemma["reason"]["kind"] != "words" for lemma in lemmas)
