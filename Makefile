PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo test test-engines lint typecheck

demo: $(VENV)/installed
	$(BIN)/twd run examples/carrots.twd -o out

test: $(VENV)/installed-dev
	$(BIN)/pytest

test-engines: $(VENV)/installed-dev
	$(BIN)/pytest -m engine

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# mypy names a package after its folder, so it checks the checkout through a link named twd.
typecheck: $(VENV)/installed-dev
	mkdir -p $(VENV)/typecheck && ln -sfn "$(CURDIR)" $(VENV)/typecheck/twd
	cd $(VENV)/typecheck && ../bin/mypy --config-file twd/setup.cfg -p twd

$(VENV)/installed: setup.cfg
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -e .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/pip install --quiet -e ".[dev]"
	touch $@
