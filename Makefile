PYTHON ?= python3
BIN := .venv/bin
PIP := PYTHONWARNINGS=ignore $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
SOURCE_FOLDERS := $(shell find spec reference cases adapters reports harness -type d ! -name __pycache__)

.PHONY: run test install clean

# Status 1 means that a backend diverges, which is a result and not a failure of the set-up.
run: install
	$(BIN)/opconform run --op founding --op Maximum --op MaxPool --op Softmax --expect stock || [ $$? -eq 1 ]

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2 --dist loadgroup

install: .venv/.linked

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "opconform needs Python 3.11 or later")'
	$(PYTHON) -m venv .venv
	@echo "Installing TensorFlow, JAX and the rest into .venv; this takes a minute or two."
	$(PIP) --upgrade pip setuptools
	$(PIP) --no-build-isolation --editable '.[tensorflow,dev]' --config-settings editable_mode=strict
	touch $@

# The strict editable install, which mypy and import-linter need, links files one by one. Redo it when one is added.
.venv/.linked: .venv/.installed $(SOURCE_FOLDERS)
	$(PIP) --no-build-isolation --no-deps --editable . --config-settings editable_mode=strict
	touch $@

clean:
	rm -rf .venv build opconform.egg-info
