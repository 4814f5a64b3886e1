"""axe-core finds nothing serious on any screen of the examples, at either width and in either appearance."""

import pytest
from harness import open_row, serious_findings, settle, tap

# Each step leads to another screen.
TOURS = {
    "People": [(tap, "Add person"), (tap, "Add a new event"), ("back", 2), (tap, "Sort")],
    "Trips": [(tap, "Add destination"), ("back", 1)],
    "Crew": [(tap, "Add Samples"), (open_row, "Ed Sheeran")],
    "Dogs": [(tap, "Add Samples"), (open_row, "Mac"), (tap, "Edit Breeds"), ("back", 2), (tap, "Add dog")],
    "Catalog": [
        *[(tap, "Controls"), ("back", 1), (tap, "Rows"), (tap, "Edit"), ("back", 1), (tap, "Table"), ("back", 1)],
        *[(tap, "Presentations"), (tap, "Sheet"), (tap, "Discard")],
    ],
}


def tour(page, name):
    yield
    for action, argument in TOURS[name]:
        if action == "back":
            depth = page.evaluate("history.state.depth") - argument
            page.evaluate("steps => history.go(-steps)", argument)
            page.wait_for_function("depth => (history.state?.depth ?? 0) === depth", arg=depth)
            settle(page)
        else:
            action(page, argument)
        yield


@pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (1280, "dark"), (390, "dark"), (1280, "light")])
@pytest.mark.parametrize("name", TOURS)
def test_no_serious_findings(start, visit, name, width, scheme):
    page = visit(start(name).url, viewport={"width": width, "height": 844}, color_scheme=scheme)
    assert {finding for _ in tour(page, name) for finding in serious_findings(page)} == set()
