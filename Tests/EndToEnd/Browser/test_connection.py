"""Late events, dropped connections and many tabs."""

from harness import settle, tap
from playwright.sync_api import expect


def fruits(page):
    return page.get_by_role("list").first.get_by_role("listitem")


def test_late_events_hit_their_own_row_or_nothing(visit, workbench, network):
    slow, fast = visit(network.url), visit(workbench.url)
    for page in slow, fast:
        tap(page, "Rows")
    network.hold()
    for name in ["Apple", "Banana", "Delete Apple", "Delete Banana", "Delete Banana"]:
        slow.get_by_role("button", name=name, exact=True).click()
    tap(fast, "Delete Apple")
    tap(fast, "Reverse")
    network.release()
    settle(slow)
    expect(fruits(slow)).to_have_text(["Damson", "Cherry"])
    expect(slow.get_by_text("Tapped:")).to_have_text("Tapped: Banana")


def test_what_is_typed_while_the_connection_is_down_arrives_later(visit, network):
    page = visit(network.url)
    tap(page, "Typing")
    field = page.get_by_role("textbox", name="Text")
    field.press_sequentially("before ")
    network.hold()
    page.keyboard.type("lost ")
    network.cut()
    expect(page.locator("html")).to_have_attribute("data-state", "offline")
    page.keyboard.type("offline ")
    network.release()
    settle(page)
    page.keyboard.type("after")
    expect(page.get_by_text("Echo:")).to_have_text("Echo: before lost offline after")


def test_an_event_whose_answer_was_lost_is_applied_once(visit, workbench, network):
    page, witness = visit(network.url), visit(workbench.url)
    for tab in page, witness:
        tap(tab, "Counters")
    network.to_browser.clear()
    page.get_by_role("button", name="Shared: 0").click()
    expect(witness.get_by_role("button", name="Shared")).to_have_text("Shared: 1")
    network.cut()
    network.release()
    settle(page)
    expect(page.get_by_role("button", name="Shared")).to_have_text("Shared: 1")


def test_a_connection_that_falls_silent_is_replaced(browser, network):
    page = browser.new_page()
    page.clock.install()
    page.goto(network.url)
    tap(page, "Counters")
    network.hold()
    page.get_by_role("button", name="Own").click()
    page.clock.run_for(21_000)
    expect(page.locator("html")).to_have_attribute("data-state", "offline")
    network.release()
    settle(page)
    expect(page.get_by_role("button", name="Own")).to_have_text("Own: 1")
    page.close()


def test_a_tab_finds_a_restarted_app(visit, start, workbench):
    page = visit(workbench.url)
    tap(page, "Counters")
    workbench.stop()
    expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    page.get_by_role("button", name="Shared").click()
    start("Workbench", ROOTSTOCK_PORT=str(workbench.port))
    tap(page, "Counters")
    expect(page.get_by_role("button", name="Shared")).to_have_text("Shared: 0")


def test_ten_tabs_have_their_own_state_and_share_the_apps(visit, workbench):
    tabs = [visit(workbench.url) for _ in range(10)]
    for count, tab in enumerate(tabs):
        tap(tab, "Counters")
        tap(tab, f"Shared: {count}")
    tap(tabs[3], "Own: 0")
    for tab in tabs:
        expect(tab.get_by_role("button", name="Shared")).to_have_text("Shared: 10")
        expect(tab.get_by_role("button", name="Own")).to_have_text("Own: 1" if tab is tabs[3] else "Own: 0")
