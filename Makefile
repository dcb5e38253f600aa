PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
PYTEST := $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
LOCK := $(abspath $(BIN))/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header
NPM_LOCK = npm $(if $(filter --upgrade,$(ARGS)),update,install) --package-lock-only --ignore-scripts --omit-lockfile-registry-resolved --no-audit --no-fund
CONVERSATIONS ?= ../shared/real-work
CREDIT := τ²-bench by Sierra Research (Barres, Dong, Ray, Si and Narasimhan, arXiv:2506.07982), MIT licence

# Where this is set, each of the tests' several hundred processes compiles its imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-quick lint docs cassettes baseline reference lock secret-forms

run: $(READY)  ## Measure every framework on the core scenarios. Options go in ARGS.
	$(BIN)/python -m harness run $(ARGS)

test: $(READY)  ## Every test, with those that start the real frameworks.
	$(PYTEST) --durations 15

test-quick: $(READY)
	$(PYTEST) -m "not slow"

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m tests.typecheck_adapters
	$(BIN)/python -m tests.check_typescript
	$(BIN)/lint-imports

docs: $(READY)  ## Write docs/reference.md again, from the command line and the table of metrics.
	$(BIN)/python -m tests.docs.write_reference

cassettes: $(READY)  ## Record the shipped cassettes again, from the scripted model.
	$(BIN)/python -m harness run --adapter all --replies scripted --record --cassettes cassettes --repeat 1

baseline: $(READY)  ## Measure again the results that the tests hold the default run to.
	$(BIN)/python -m harness run --out reports/latest
	mkdir -p reports/baseline
	cp reports/latest/results.json reports/baseline/results.json

reference: $(READY)  ## Measure and publish reports/reference, on an idle machine. ARGS=--resume goes on.
	$(BIN)/python -m harness run --suite reference --adapter all --jobs 3 --out reports/full --credit "$(CREDIT)" \
		$(foreach name,airline retail telecom,--conversations $(CONVERSATIONS)/$(name).jsonl) $(ARGS)
	rm -rf reports/reference
	$(BIN)/python -m harness report reports/full --out reports/reference --publish
	$(BIN)/python -m tests.readme_headline reports/reference

lock: $(READY)  ## Lock the harness and each adapter. ARGS=--upgrade moves to current releases.
	$(LOCK) pyproject.toml --group dev -o requirements-dev.txt $(ARGS)
	for folder in adapters/*/ tests/recordings/instrumented/; do \
		for wanted in requirements.in $$(cd $$folder && echo locks/*.in); do \
			test -f $$folder$$wanted || continue; \
			(cd $$folder && $(LOCK) $$wanted -o $${wanted%.in}.txt $(ARGS)) || exit; \
		done; \
	done
	for lock in $(wildcard $(addsuffix /package-lock.json,adapters/* adapters/*/locks/* tests/typescript)); do \
		(cd $$(dirname $$lock) && $(NPM_LOCK)) || exit; \
	done

secret-forms: $(READY)  ## Take the known forms of keys from the current Betterleaks rules.
	$(BIN)/uv tool run --from kingfisher-bin@latest kingfisher --no-update-check rules list --format json \
		| $(BIN)/python -m tests.refresh_secret_forms

$(READY): requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tare needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || $(BIN)/python -m pip install --quiet $$(grep -o '^uv==[^ ]*' requirements-dev.txt)
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --require-hashes -r requirements-dev.txt
	touch $@
