PYTHON ?= python3
BIN := .venv/bin
PEER ?= $(HOME)/.cache/pylonsight/peer
TENSORRT_SOURCE := .venv/tensorrt-source
PROTOC := $(BIN)/python -m grpc_tools.protoc -I proto \
	--plugin=$(BIN)/protoc-gen-mypy --plugin=$(BIN)/protoc-gen-mypy_grpc
generate = $(PROTOC) --python_out=$(1) --grpc_python_out=$(1) --mypy_out=quiet:$(1) \
	--mypy_grpc_out=quiet:$(1) proto/pylonsight_proto/v1/*.proto

.PHONY: install demo test test-gpu bench bench-gpu lint stubs check-stubs

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -e '.[server,train,postgres,dev]'
	touch $@

demo: install
	$(BIN)/pylonsight demo

test: install $(TENSORRT_SOURCE)
	PYLONSIGHT_TENSORRT_SOURCE=$(TENSORRT_SOURCE) OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist worksteal

# Tests hold our calls against its source, since importing it needs a GPU.
$(TENSORRT_SOURCE): .venv/installed
	rm -rf $@
	$(BIN)/pip install --quiet --no-deps --no-compile --target $@ 'torch-tensorrt>=2.15,<2.16'

.venv/installed-gpu: .venv/installed
	$(BIN)/pip install -e '.[tensorrt]'
	touch $@

test-gpu: .venv/installed-gpu
	PYLONSIGHT_REQUIRE_GPU=1 $(BIN)/pytest -m gpu

# The peer is AGPL-3.0, and stays out of Pylonsight's environment.
$(PEER)/installed: benchmarks/peer-requirements.txt
	$(PYTHON) -m venv $(PEER)
	$(PEER)/bin/pip install -r $<
	touch $@

bench: install $(PEER)/installed
	$(BIN)/python -m benchmarks.side_by_side --peer $(PEER)/bin/python

bench-gpu: .venv/installed-gpu
	$(BIN)/python -m benchmarks.live --backend tensorrt --streams 16 32 64 100

lint: install check-stubs
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

stubs: install
	$(call generate,proto)

check-stubs: install
	@fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT && $(call generate,"$$fresh") && \
	diff -r -x '*.proto' -x '__*' "$$fresh/pylonsight_proto/v1" proto/pylonsight_proto/v1 || \
	{ echo 'The stubs are stale: run make stubs'; exit 1; }
