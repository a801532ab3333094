PYTHON ?= python3
BIN := .venv/bin
PROTOC := $(BIN)/python -m grpc_tools.protoc -I proto \
	--plugin=$(BIN)/protoc-gen-mypy --plugin=$(BIN)/protoc-gen-mypy_grpc
generate = $(PROTOC) --python_out=$(1) --grpc_python_out=$(1) --mypy_out=quiet:$(1) \
	--mypy_grpc_out=quiet:$(1) proto/pylonsight_proto/v1/*.proto

.PHONY: install demo test lint stubs check-stubs

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -e '.[server,train,postgres,dev]'
	touch $@

demo: install
	$(BIN)/pylonsight demo

test: install
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist worksteal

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
