PYTHON ?= python3
PORT ?= 3132
RELAY_PORT ?= 3133
BIN := .venv/bin
export SERVER RELAY

.PHONY: run test test-browsers site site-run lint format page-types pictures tools bench-tools

run: .venv/installed
	@$(BIN)/thirtyone $(ARGS)

test: lint
	@$(BIN)/python -m compileall -q src  # The tests start Python some hundreds of times.
	$(BIN)/pytest -n 3 --dist worksteal -m 'not long' $(ARGS)

test-browsers: tools node_modules/.package-lock.json
	@$(BIN)/python scripts/find_tools.py other-browsers
	$(BIN)/pytest -n 2 --dist worksteal -m long tests/browser $(ARGS)
	$(BIN)/pytest tests/other_browsers $(ARGS)
	$(BIN)/pytest -n 2 --dist worksteal --site tests/browser tests/site $(ARGS)

site: .venv/installed node_modules/.package-lock.json
	$(BIN)/python -m scripts.site.build site --server "$$SERVER" --relay "$$RELAY"

site-run: .venv/installed node_modules/.package-lock.json
	$(BIN)/python -m scripts.site.run $(PORT) $(RELAY_PORT)

lint: tools node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python scripts/page_types.py --check
	npx biome ci --error-on-warnings --colors=off
	npx tsc
	npx tsc --project scripts/oldest_browsers
	node scripts/oldest_browsers/check.js
	node scripts/loose_english.js

format: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	npx biome check --write --linter-enabled=false --colors=off

pictures: tools node_modules/.package-lock.json
	$(BIN)/python -m scripts.pictures

page-types: .venv/installed
	$(BIN)/python scripts/page_types.py

tools: .venv/installed-dev
	@$(BIN)/python scripts/find_tools.py

node_modules/.package-lock.json: package-lock.json | $(BIN)/pip
	@$(BIN)/python scripts/find_tools.py node
	npm ci --silent

bench-tools: .venv/installed-bench

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Thirty-One needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@ .venv/installed
