"""Two copies of People that sync, unchanged, through a real server."""

import re
import subprocess

import pytest
from cloud import CONTAINER, Server
from harness import field, open_row, rows, serious_findings, tap
from playwright.sync_api import expect
from test_people import add, choose_photo, sideways_photo
from toolchain import ROOT

# Long enough for a device's backoff, on a slow machine.
RESUMED = 60_000


@pytest.fixture
def demo(tmp_path):
    script = ROOT / "scripts/demo-sync"
    with subprocess.Popen([script, tmp_path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process
        process.terminate()


def press_return(demo):
    demo.stdin.write("\n")
    demo.stdin.flush()
    return demo.stdout.readline()


def test_two_devices_agree_after_an_outage(demo, visit):
    first, second, _ = (re.search(r"http://\S+", demo.stdout.readline())[0] for _ in range(3))
    first, second = visit(first), visit(second, viewport={"width": 390, "height": 800})

    add(first, "Ada", notes="Engines")
    open_row(second, "Ada")
    open_row(first, "Ada")
    choose_photo(first, sideways_photo() + bytes(200_000))
    expect(second.locator("main img")).to_have_js_property("naturalHeight", 600)

    assert "stopped" in press_return(demo)
    field(first, "Email address").fill("ada@example.com")
    field(first, "Notes").fill("Early notes")
    expect(first.get_by_text("Sync: offline.")).to_be_visible()
    first.wait_for_timeout(1000)
    field(second, "Name").fill("Ada Lovelace")
    field(second, "Notes").fill("Later notes")
    second.wait_for_timeout(1000)
    assert "back" in press_return(demo)

    for page in first, second:
        expect(page.get_by_text("Sync has set an edit aside.")).to_be_visible(timeout=RESUMED)
        for label, text in ("Name", "Ada Lovelace"), ("Email address", "ada@example.com"), ("Notes", "Later notes"):
            expect(field(page, label)).to_have_value(text)

    tap(second, "Details…")
    expect(second.get_by_role("dialog")).to_contain_text("Early notes")
    assert serious_findings(second) == []
    tap(second, "Restore")
    expect(field(first, "Notes")).to_have_value("Early notes")
    expect(first.get_by_text("Sync has set")).to_have_count(0)


def test_signing_in_from_the_page_lasts(tmp_path, start, visit, request):
    server = Server(tmp_path)
    request.addfinalizer(server.stop)
    server.run("user", "add", "ada@example.com", "--container", CONTAINER, "--password-stdin", stdin="open sesame\n")
    variables = {
        "ROOTSTOCK_CLOUD_URL": server.url,
        "ROOTSTOCK_CLOUD_CONTAINER": CONTAINER,
        "ROOTSTOCK_API_TOKEN": server.api_token,
    }
    app = start("People", **variables)
    page = visit(app.url)
    add(page, "Grace")
    assert serious_findings(page) == []
    tap(page, "Sign In…")
    field(page, "Email address").fill("ada@example.com")
    page.get_by_label("Password").fill("wrong")
    tap(page, "Sign In")
    expect(page.get_by_text("The email address or the password is wrong.")).to_be_visible()
    page.get_by_label("Password").fill("open sesame")
    page.get_by_label("Password").press("Enter")
    expect(page.get_by_text("Up to date")).to_be_visible()

    client = server.client(server.user("ada"))
    zone = {"zoneName": "com.apple.coredata.cloudkit.zone"}
    (record,) = client.call("records/changes", zoneID=zone)["records"]
    assert record["fields"]["CD_name"]["value"] == "Grace"

    app.stop()
    renamed = {"recordName": record["recordName"], "fields": {"CD_name": {"value": "Grace Hopper"}}}
    client.modify({"operationType": "forceUpdate", "record": renamed}, zoneID=zone)
    expect(rows(visit(start("People", **variables).url))).to_contain_text(["Grace Hopper"])
