BIN := .venv/bin
PAGE := src/potager/server/page/index.html
NODE_MODULES := web/node_modules/.package-lock.json
# Folders are listed too, so that deleting a file rebuilds the page.
PAGE_SOURCES := $(shell find web/src -not -name protocol.ts -not -name palette.css) web/index.html $(wildcard web/*.config.js docs/*/*.md)
PAGE_SOURCES += src/potager/art/palette.py tools/palette_css.py

# Checks that run side by side, once all is installed.
SIDE_BY_SIDE = --no-print-directory -j 3

.PHONY: play compiled peers test quick lint lint-python lint-web rules-tests browser format runtime dev-tools

# Flags for the server go in ARGS: make play ARGS="--port 8080"
play: compiled
	@PYTHONPATH="$(CURDIR)/build/compiled" $(BIN)/potager serve $(ARGS)

# A fresh copy of the package, compiled. PYTHONPATH=build/compiled selects it.
compiled: runtime $(PAGE)
	@$(BIN)/python tools/compile.py

# Flags for pytest go in ARGS: make test ARGS="-k fern"
# Browser and server tests spend much of their time waiting, so three workers suit even two cores.
test: dev-tools $(NODE_MODULES)
	@$(MAKE) $(SIDE_BY_SIDE) browser lint-web lint-python $(PAGE)
	$(BIN)/pytest -q -n 3 --maxschedchunk 1 $(ARGS)

# Lint, types and the rules' tests, for use between edits.
quick: dev-tools
	@$(MAKE) $(SIDE_BY_SIDE) lint-python rules-tests

rules-tests:
	$(BIN)/pytest -q -n 2 tests/vicious tests/marvin tests/nabis tests/abilities tests/test_transcripts.py

lint: dev-tools $(NODE_MODULES)
	@$(MAKE) $(SIDE_BY_SIDE) lint-web lint-python

lint-python:
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-web:
	$(BIN)/python tools/protocol_types.py
	cd web && npm run --silent lint && npm run --silent check

browser:
	@$(BIN)/python tools/chromium.py

format: dev-tools $(NODE_MODULES)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd web && npm run --silent format -- --log-level warn

# What benchmarks/engine.py needs.
peers: compiled
	@sh tools/set_up.sh --no-dev --group compile --group peers --inexact

runtime:
	@sh tools/set_up.sh --no-dev --group compile --inexact

dev-tools:
	@sh tools/set_up.sh --inexact

$(NODE_MODULES): web/package-lock.json
	@cd web && npm ci --include=dev --ignore-scripts --loglevel error --no-audit --no-fund

$(PAGE): $(NODE_MODULES) $(PAGE_SOURCES)
	@cd web && PYTHON="$(CURDIR)/$(BIN)/python" npm run --silent build -- --logLevel warn
