from collections.abc import Iterator
from pathlib import Path

import pytest
from cloud import Client, Server


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    running = Server(tmp_path)
    yield running
    assert running.process.poll() is None, running.log.read_text()
    running.stop()


@pytest.fixture
def token(server: Server) -> str:
    return server.user("ada")


@pytest.fixture
def ada(server: Server, token: str) -> Client:
    """A user's private database, with one custom zone."""
    client = server.client(token)
    client.change_zone("create")
    return client
