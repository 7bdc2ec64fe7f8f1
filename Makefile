PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test benchmarks

run: .venv/installed
	$(BIN)/lexmap serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/python scripts/install_browser.py
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

benchmarks: .venv/installed-dev .venv/bertopic/installed
	$(BIN)/python -m pip install --quiet -e ".[dev,peers]"
	$(BIN)/python scripts/install_browser.py
	$(BIN)/python -m benchmarks $(ARGS)

# BERTopic needs an older tokenizers than lexmap does.
.venv/bertopic/installed: | $(BIN)/python
	$(PYTHON) -m venv .venv/bertopic
	.venv/bertopic/bin/python -m pip install --quiet bertopic
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@ .venv/installed
