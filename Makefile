# Needs only Python 3.11+ and make. For example:
#   make run ARGS="--host 0.0.0.0"
#   make test ARGS="tests/engine"
#   make test PYTHON=python3.13

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test quick lint old-browsers messages

run: .venv/.has-site
	@exec $(BIN)/pedro serve $(ARGS)

test: .venv/.has-tools
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

# What needs no database, server or browser, and none of the coach's simulations.
quick: .venv/.has-tools
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal --quick \
		--ignore=tests/cli --ignore=tests/coach --ignore=tests/drills/test_judgment.py $(ARGS)

lint: .venv/.has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs Node.js.
old-browsers:
	cd tests/old_browsers && npm install --silent --no-audit --no-fund && npm test --silent

messages: .venv/.has-tools
	$(BIN)/python -m pedro_site.locale.catalogs

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Pedro needs Python 3.11 or newer. Name one, as in PYTHON=python3.11"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.has-site: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Pedro into .venv"
	@$(INSTALL) --editable .
	@touch $@

.venv/.has-tools: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Pedro and its test tools into .venv"
	@$(INSTALL) --editable ".[dev,postgres]"
	@touch $@ .venv/.has-site
