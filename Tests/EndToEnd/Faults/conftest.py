from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from churn import Churn
from cloud import Server


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    running = Server(tmp_path, "--quiet")
    yield running
    running.stop()


@pytest.fixture
def start_app(tmp_path: Path) -> Iterator[Callable[..., Churn]]:
    apps: list[Churn] = []

    def start(**variables: str) -> Churn:
        apps.append(Churn(tmp_path / f"app{len(apps)}", variables))
        return apps[-1]

    yield start
    for app in apps:
        app.stop()
