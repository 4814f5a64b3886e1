APP ?= people

# Examples/People for APP=people.
PRODUCT = $(shell ls Examples | grep -ixF -- '$(APP)')
SWIFT_SOURCES = Package.swift Benchmarks Examples Sources Tests

.PHONY: demo demo-sync test test-races bench lint format

demo:
	@test -n "$(PRODUCT)" || { echo "There is no example named '$(APP)'. Try:" $$(ls Examples | tr A-Z a-z); exit 2; }
	@scripts/install demo
ifeq ($(PRODUCT),Fruits)
	swift build --product rootstock
	@exec .build/debug/rootstock run Examples/Fruits
else
	swift build --product $(PRODUCT)
	@exec .build/debug/$(PRODUCT)
endif

demo-sync:
	@scripts/install demo
	swift build --product rootstock
	swift build --product People
	@exec scripts/demo-sync

test:
	@scripts/install test
	swift build --build-tests $(SWIFT_FLAGS)
	swift test --skip-build
	.venv/bin/python Tests/Support/postgres.py swift test --skip-build --filter RootstockServerTests
	.venv/bin/pytest $(wildcard Tests/Browser Tests/Cloud Tests/Integration)

# In a build folder of its own, because the sanitizer changes every object file.
test-races:
	@scripts/install demo
	swift test --sanitize=thread --scratch-path .build/races --filter 'ConcurrencyTests|MergingTests|HistoryTests'

bench:
	@scripts/install bench
	swift build -c release --product Benchmarks
	python3 Tests/Support/postgres.py .build/release/Benchmarks $(ROWS)

lint:
	@scripts/install lint
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 Sources/RootstockWeb/Client

format:
	@scripts/install lint
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)
	.venv/bin/ruff format
