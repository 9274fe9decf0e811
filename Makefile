# Each target sets up what it needs, in .venv. Only Python 3.11+ and make are required,
# and for `site` and `lint` also Node.js.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := -m pip install --quiet --disable-pip-version-check
TYPES := $(wildcard grader/kernel/*.pxd strategies/*/*.pxd)

.PHONY: demo test lint site bench figures
.SECONDARY:

demo: .venv/ready
	$(BIN)/sudoku-grader grade catalog/puzzles/demo.yaml --format table
	$(BIN)/sudoku-grader explain .4...1...9......3..87...96.....96...7.6.3.1.2...27.....94...87..2......3...5...1.

test: .venv/has-test $(if $(shell command -v npm),node_modules/ready)
	$(BIN)/python -m pytest -n auto

lint: .venv/has-lint .venv/has-test node_modules/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

site: .venv/ready node_modules/ready
	$(BIN)/python -m grader.playground.static_site site

# For example: make bench SIZES="--random 500 --hardest 0 --beside ../release-2.0.0"
bench: .venv/has-serve .venv-peers/ready
	$(BIN)/python -m benchmarks.speed $(SIZES)
	$(BIN)/python -m benchmarks.breakdown
	$(BIN)/python -m benchmarks.generating
	$(BIN)/python -m benchmarks.hints

# These need the reference data; see docs/figures.md.
figures: .venv/has-test
	$(BIN)/python -m benchmarks.accuracy
	$(BIN)/python -m benchmarks.hardest
	$(BIN)/python -m benchmarks.fewest
	$(BIN)/python -m benchmarks.patterns
	$(BIN)/python -m benchmarks.setters
	$(BIN)/python -m benchmarks.variant_grades
	$(BIN)/python -m benchmarks.stars
	$(BIN)/python -m benchmarks.pictures
	$(BIN)/python -m benchmarks.effort
	$(BIN)/python -m benchmarks.calibrating
	$(BIN)/python -m benchmarks.batches

# Installing compiles the kernel, if there is a C compiler. Later installs reuse it, from build/.
.venv/ready: pyproject.toml hatch_build.py grader/kernel/sets.h $(TYPES) $(TYPES:.pxd=.py)
	$(PYTHON) -m venv .venv
	@echo "Installing. Compiling the kernel takes a minute or two, the first time."
	$(BIN)/python $(INSTALL) --editable .
	touch $@

.venv/has-%: .venv/ready
	$(BIN)/python $(INSTALL) --editable ".[$*]"
	touch $@

node_modules/ready: package.json
	npm install --no-audit --no-fund
	touch $@

.venv-peers/ready:
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python $(INSTALL) hodoku-py dedoku
	touch $@
