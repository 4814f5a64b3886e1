"""What the server adds to the protocol, for clients that ask."""

from cloud import CONTAINER, ZONE, operation


def test_only_a_client_that_asks_gets_exact_times(server, ada):
    poll = server.subscribe(ada)
    info = {"additionalFields": ["when"]}
    notes = {"subscriptionID": "all", "subscriptionType": "query", "query": {"recordType": "Note"}}
    subscribing = {"operationType": "create", "subscription": notes | {"notificationInfo": info}}
    ada.call("subscriptions/modify", operations=[subscribing])
    plain = {"type": "TIMESTAMP", "value": 978_307_201_000}
    exact = plain | {"exactTimes": [1.000_000_1]}
    create = operation("create", "n")
    create["record"]["fields"] = {"when": exact}
    assert ada.modify(create, zoneID=ZONE)[0]["fields"]["when"] == plain
    assert ada.session.get(poll, timeout=10).json()["ck"]["qry"]["af"]["when"] == plain
    for endpoint, body in [
        ("records/lookup", {"records": [{"recordName": "n"}]}),
        ("records/query", {"query": {"recordType": "Note"}}),
        ("records/changes", {}),
    ]:
        for option, expected in ({}, plain), ({"includeExactTimes": True}, exact):
            assert ada.call(endpoint, zoneID=ZONE, **body, **option)["records"][0]["fields"]["when"] == expected

    ada.modify(operation("forceUpdate", "n", when=("TIMESTAMP", plain["value"])), zoneID=ZONE)
    assert ada.lookup("n", zoneID=ZONE, includeExactTimes=True)[0]["fields"]["when"] == plain


def test_a_first_fetch_lists_earlier_deletions_on_request(ada):
    ada.modify(*(operation("create", name) for name in "abc"), zoneID=ZONE)
    ada.modify(operation("forceDelete", "a"), zoneID=ZONE)

    def fetch(**options):
        page, found = {"moreComing": True, "syncToken": None}, []
        while page["moreComing"]:
            zones = [{"zoneID": ZONE, "syncToken": page["syncToken"]}]
            page = ada.call("changes/zone", zones=zones, resultsLimit=1, **options)["zones"][0]
            found += [(record["recordName"], record["deleted"]) for record in page["records"]]
        return found

    assert fetch() == [("b", False), ("c", False)]
    assert fetch(includeAllDeletions=True) == [("b", False), ("c", False), ("a", True)]
    assert ada.call("records/changes", zoneID=ZONE, includeAllDeletions=True)["records"][-1]["deleted"]


def test_the_sign_in_page_answers_an_app_in_json(server):
    server.run("user", "add", "ada@example.com", "--container", CONTAINER, "--password-stdin", stdin="open sesame\n")
    page = server.client(None).send("zones/list").json()["redirectURL"]

    def sign_in(password, url=page):
        form = {"email": "ada@example.com", "password": password}
        return server.session.post(url, data=form, headers={"Accept": "application/json"})

    answer = sign_in("open sesame").json()
    assert list(answer) == ["ckWebAuthToken"]
    assert server.client(answer["ckWebAuthToken"]).call("users/caller")["emailAddress"] == "ada@example.com"
    for refused, status, code in (
        (sign_in("guess"), 401, "AUTHENTICATION_FAILED"),
        (sign_in("open sesame", page + "0"), 400, "BAD_REQUEST"),
    ):
        assert (refused.status_code, refused.json()["serverErrorCode"]) == (status, code)
