# Every target does its own set-up. Without uv on the PATH, a private copy goes into .tools/.
PYTHON ?= python3
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
RUN := $(UV) run --frozen

NEWEST ?= 3.15

# Tests and helpers start many processes, and without cached bytecode each takes seconds longer.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo run test newest lint bench soak docs

demo: | $(UV)
	$(RUN) --no-dev --extra demo strive demo $(ARGS)

run: | $(UV)
	$(RUN) --no-dev strive run $(ARGS)

test: | $(UV)
	$(RUN) pytest -n auto --dist worksteal $(ARGS)

# NEWEST is a version, which uv fetches if it must, or the path of a Python.
newest: | $(UV)
	$(RUN) --isolated --python $(NEWEST) --no-dev --extra demo python -m tests.smoke

lint: | $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

bench: | $(UV)
	$(RUN) python -m tests.bench $(ARGS)

soak: | $(UV)
	$(RUN) python -m tests.soak $(ARGS)

# The command reference, the sample book and the screenshots. It needs Chromium.
docs: | $(UV)
	$(RUN) python -m tests.manual

.tools/bin/uv:
	$(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv \
		|| $(PYTHON) -m pip install --quiet --upgrade --target .tools uv
