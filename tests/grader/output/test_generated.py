import csv
import io

import yaml


def test_the_yaml_cell_of_a_new_puzzle_is_plain_yaml(cli):
    out = cli("generate", "--kind=killer", "--size=4", "--seed=1", "--format=csv")[1]
    (row,) = csv.DictReader(io.StringIO(out))
    assert yaml.safe_load(row["yaml"])["size"] == 4
