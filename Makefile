PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
BIN := $(VENV)/bin
INPUTS := pyproject.toml requirements.txt $(wildcard locale/*/LC_MESSAGES/*.po)

PRETTIER := npx --yes prettier@3.10.3 --print-width 120 --log-level warn static/css static/js

.PHONY: run test test-fast lint format

run: $(VENV)/.installed
	$(BIN)/xuanji serve --port $(PORT)

test: $(VENV)/.installed-dev
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

test-fast: $(VENV)/.installed-dev
	$(BIN)/pytest -m "not slow" $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djangofmt --check templates
	$(PRETTIER) --check
	$(BIN)/lint-imports
	$(BIN)/mypy

format: $(VENV)/.installed-dev
	$(BIN)/ruff format .
	$(BIN)/djangofmt templates
	$(PRETTIER) --write

$(VENV)/.installed: $(INPUTS) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

# pip, not uv: the tests need sxtwl, which uv cannot build where it has no wheel.
$(VENV)/.installed-dev: $(INPUTS) requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/.installed

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)
