"""Shares, and what the shared database shows of them."""

import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from cloud import CONTAINER, ZONE, codes, invitation, local_session, operation, share

WHOLE = "cloudkit.zoneshare"
READ, WRITE = "READ_ONLY", "READ_WRITE"


class Guest:
    """A user's shared database, with a replica of it that only the two feeds keep up."""

    def __init__(self, server, name):
        self.client = server.client(server.user(name), "shared")
        self.database_token = None
        self.zone_tokens = {}
        self.replica = {}
        self.named = set()

    def accept(self, saved):
        result = self.client.call("records/accept", **invitation(saved))["results"][0]
        self.zone = result["zoneID"]
        return result

    def modify(self, *operations, **options):
        return codes(self.client.modify(*operations, zoneID=self.zone, **{"atomic": False} | options))

    def fetch(self):
        """Follows the feeds in small pages, and returns the names in the replica."""
        page = {"moreComing": True}
        while page["moreComing"]:
            page = self.client.call("changes/database", syncToken=self.database_token, resultsLimit=1)
            self.database_token = page["syncToken"]
            for zone in page["zones"]:
                owner = zone["zoneID"]["ownerRecordName"]
                if zone.get("deleted"):
                    self.zone_tokens.pop(owner, None)
                    self.replica = {key: record for key, record in self.replica.items() if key[0] != owner}
                else:
                    self.fetch_zone(zone["zoneID"], owner)
        return {name for _, name in self.replica}

    def fetch_zone(self, zone, owner):
        page = {"moreComing": True}
        while page["moreComing"]:
            token = self.zone_tokens.get(owner)
            page = self.client.call(
                "records/changes", zoneID=zone, syncToken=token, resultsLimit=3, includeAllDeletions=True
            )
            self.zone_tokens[owner] = page["syncToken"]
            for record in page["records"]:
                self.named.add(record["recordName"])
                self.replica[owner, record["recordName"]] = record
                if record["deleted"]:
                    del self.replica[owner, record["recordName"]]

    def query(self):
        found = self.client.call("records/query", query={"recordType": "Note"}, zoneWide=True)["records"]
        return {record["recordName"] for record in found}


@pytest.fixture
def bob(server):
    return Guest(server, "bob")


def save(client, *operations):
    results = client.modify(*operations, zoneID=ZONE)
    assert set(codes(results)) == {"ok"}, results
    return results[-1]


def note(name, parent=None, **fields):
    return operation("forceReplace", name, parent=parent, **fields)


def test_a_participant_sees_the_hierarchy_and_nothing_else(server, ada, bob):
    secret = ("ASSETID", ada.upload(b"secret", zoneID=ZONE).json()["singleFile"])
    save(ada, note("top", file=secret), note("old", "top"), note("root", "top"), note("a", "root"), note("b", "a"))
    save(ada, note("early", "root"))
    saved = save(ada, operation("forceDelete", "early"), share("s", "root", bob=READ))
    assert ada.lookup("root", zoneID=ZONE)[0]["share"]["recordName"] == "s"
    assert bob.fetch() == set()

    resolved = bob.client.call("records/resolve", **invitation(saved))["results"][0]
    assert (resolved["participantStatus"], resolved["rootRecord"].get("parent")) == ("INVITED", None)
    assert "ada@example.com" not in str(resolved)
    assert bob.client.call("zones/list")["zones"] == []
    assert Guest(server, "eve").client.failure("records/resolve", **invitation(saved)).startswith("403")
    other = server.client(bob.client.params["ckWebAuthToken"], "public", "production")
    assert other.failure("records/accept", **invitation(saved)).startswith("404")

    assert bob.accept(saved)["participantStatus"] == bob.accept(saved)["participantStatus"] == "ACCEPTED"
    assert bob.fetch() == bob.query() | {"s"} == {"s", "root", "a", "b"}
    assert codes(bob.client.lookup("b", "top", "nothing", zoneID=bob.zone)) == ["ok", "NOT_FOUND", "NOT_FOUND"]
    place = [{"recordName": "top", "fieldName": "file"}]
    assert bob.client.failure("assets/rereference", zoneID=bob.zone, assets=place).startswith("400")

    save(ada, note("a", "top"), note("old", "root"), note("passing", "root"), note("hidden"))
    assert bob.fetch() == {"s", "root", "old", "passing"}
    assert bob.named == {"s", "root", "a", "b", "old", "passing"}


def test_the_feed_names_nothing_that_was_shared_only_within_one_request(ada, bob):
    bob.accept(save(ada, note("keep"), share("k", "keep", bob=READ)))
    bob.accept(save(ada, note("root"), note("p"), note("child", "p"), share("s", "root", bob=READ)))
    save(ada, note("p", "root"), note("child"))
    save(ada, note("late", "root"), share("s", bob=None))
    assert bob.fetch() == {"k", "keep"}
    assert bob.named == {"k", "keep", "s", "root", "p"}


def test_a_participant_writes_only_within_a_share_that_allows_it(ada, bob):
    bob.accept(save(ada, note("top"), note("r", "top"), share("read", "r", bob=READ)))
    assert bob.client.failure("assets/upload", zoneID=bob.zone, tokens=[]).startswith("403")
    bob.accept(save(ada, note("w", "top"), share("write", "w", bob=WRITE)))
    file = ("ASSETID", bob.client.upload(b"photo", zoneID=bob.zone).json()["singleFile"])
    assert bob.modify(note("b", "a", file=file), note("a", "w"), note("w", text="Bob's"), atomic=True) == ["ok"] * 3
    written = ada.lookup("b", "w", zoneID=ZONE)
    assert ada.session.get(written[0]["fields"]["file"]["value"]["downloadURL"]).content == b"photo"
    assert written[0]["created"]["userRecordName"] != written[0]["zoneID"]["ownerRecordName"]
    assert written[1]["parent"]["recordName"] == "top"

    for refused in [
        note("r"),
        note("top", "w"),
        note("loose"),
        note("c", "r"),
        note("c", "top"),
        note("c", "nothing"),
        note("a"),
        note("a", "r"),
        note("w", "b"),
        operation("forceDelete", "r"),
        operation("forceDelete", "w"),
        share("write", public=WRITE),
        share("own", "a"),
    ]:
        assert bob.modify(refused) == ["ACCESS_DENIED"], refused
    assert bob.modify(note("a", "b")) == ["BAD_REQUEST"]
    hold = ("REFERENCE", {"recordName": "top", "action": "VALIDATE"})
    assert bob.modify(note("c", "w", hold=hold), note("d", "write")) == ["VALIDATING_REFERENCE_ERROR", "BAD_REQUEST"]
    assert bob.modify(note("w", with_b=("REFERENCE", {"recordName": "b", "action": "DELETE_SELF"}))) == ["ok"]
    assert bob.modify(operation("forceDelete", "b"), operation("forceDelete", "top")) == ["ACCESS_DENIED", "ok"]
    assert codes(ada.lookup("top", "w", "b", zoneID=ZONE)) == ["ok"] * 3


def test_a_record_is_in_at_most_one_share(ada):
    save(ada, note("top"), note("root", "top"), note("a", "root"), note("other"), share("s", "root"))
    save(ada, share("o", "other"))
    for refused in (
        share("t", "root"),
        share("t", "a"),
        share("t", "top"),
        share(WHOLE),
        note("other", "a"),
        note("top", "other"),
    ):
        assert ada.modify(refused, zoneID=ZONE)[0]["detail"] == "alreadyShared", refused
    assert codes(ada.modify(share("t", "nothing"), zoneID=ZONE)) == ["VALIDATING_REFERENCE_ERROR"]
    assert codes(ada.modify(share("t"), zoneID=ZONE) + ada.modify(share(WHOLE))) == ["BAD_REQUEST"] * 2
    save(ada, operation("forceDelete", "other"), operation("forceDelete", "s"))
    assert codes(ada.lookup("o", zoneID=ZONE)) == ["NOT_FOUND"]
    assert "share" not in ada.lookup("root", zoneID=ZONE)[0]
    save(ada, share(WHOLE))
    assert ada.modify(share("t", "root"), zoneID=ZONE)[0]["detail"] == "alreadyShared"


@pytest.mark.parametrize("ending", ["leave", "leave the zone", "close", "unshare", "delete the zone"])
def test_each_end_of_a_public_share_is_pushed_and_takes_the_zone_away(server, ada, bob, ending):
    saved = save(ada, note("a"), share(WHOLE, public=WRITE))
    poll = server.subscribe(bob.client)

    def pushed():
        return ada.session.get(poll, timeout=10).json()["ck"]["met"]["dbs"] == 3

    assert bob.accept(saved)["participantType"] == "PUBLIC_USER"
    assert pushed()
    assert bob.client.call("zones/list")["zones"][0]["share"]["recordName"] == WHOLE
    assert bob.modify(note("b")) == ["ok"]
    assert pushed()
    assert bob.fetch() == {"a", "b", WHOLE}
    {
        "leave": lambda: bob.modify(operation("forceDelete", WHOLE)),
        "leave the zone": lambda: bob.client.call(
            "zones/modify", operations=[{"operationType": "delete", "zone": {"zoneID": bob.zone}}]
        ),
        "close": lambda: save(ada, share(WHOLE, public="NONE")),
        "unshare": lambda: save(ada, operation("forceDelete", WHOLE)),
        "delete the zone": lambda: ada.change_zone("delete"),
    }[ending]()
    assert pushed()
    assert bob.fetch() == bob.query() == set()
    assert bob.client.failure("records/changes", zoneID=bob.zone).startswith("404 ZONE_NOT_FOUND")
    if ending == "delete the zone":
        ada.change_zone("create")
    else:
        assert codes(ada.lookup("a", "b", zoneID=ZONE)) == ["ok", "ok"]
        save(ada, operation("forceDelete", "a"), operation("forceDelete", "b"))
    bob.accept(save(ada, note("c"), share(WHOLE, public=READ)))
    assert bob.fetch() == {"c", WHOLE}
    assert bob.modify(note("c")) == ["ACCESS_DENIED"]


def test_a_query_subscription_hears_only_of_shared_records(server, ada, bob):
    bob.accept(save(ada, note("root"), share("s", "root", bob=READ)))
    poll = server.subscribe(bob.client)
    notes = {"subscriptionID": "all", "subscriptionType": "query", "query": {"recordType": "Note"}}
    bob.client.call("subscriptions/modify", operations=[{"operationType": "create", "subscription": notes}])
    for change, reason in (note("a", "root"), 1), (note("a", "root"), 2), (note("a"), 3):
        save(ada, note("hidden"), change)
        subject = ada.session.get(poll, timeout=10).json()["ck"]["qry"]
        assert (subject["rid"], subject["fo"], subject["zoid"]) == ("a", reason, bob.zone["ownerRecordName"])


def test_the_participant_limit_and_the_owners_quota_hold(server, token, ada):
    people = {f"user{number}": READ for number in range(99)}
    assert ada.modify(share(WHOLE, bob=READ, **people), zoneID=ZONE)[0]["detail"] == "tooManyParticipants"
    saved = save(ada, share(WHOLE, public=READ, **people | {"user0": WRITE}))
    server.stop()
    server.options = ("--quota", "10KB")
    server.start()
    assert "100 participants" in Guest(server, "bob").client.failure("records/accept", **invitation(saved))
    # This user had no account at the time of the invitation.
    late = Guest(server, "user0")
    assert late.accept(saved)["participantType"] == "USER"
    assert "user1@example.com" not in str(late.client.lookup(WHOLE, zoneID=late.zone))
    assert late.modify(note("a", text="x" * 6000), note("b", text="x" * 6000)) == ["ok", "QUOTA_EXCEEDED"]
    assert late.client.upload(bytes(6000), zoneID=late.zone).status_code == 413
    assert codes(server.client(token).modify(note("c", text="x" * 6000))) == ["QUOTA_EXCEEDED"]


def test_shares_work_in_production_and_their_page_tells_nothing(server, token, ada):
    save(ada, note("n"))
    server.run("schema", "deploy", "--container", CONTAINER)
    owner = server.client(token, environment="production")
    owner.change_zone("create")
    titled = share("s", "root", public=READ)
    titled["record"]["fields"] = {"cloudkit.title": {"value": "Groceries"}}
    root, saved = owner.modify(note("root"), titled, zoneID=ZONE)
    assert (root["share"]["recordName"], saved["fields"]["cloudkit.title"]["value"]) == ("s", "Groceries")
    page = server.session.get(f"{server.url}/share/{saved['shortGUID']}")
    assert "invitation" in page.text
    # A random nonce may spell "ada".
    text = re.sub(r'nonce="[0-9a-f]+"', "", page.text)
    assert not [word for word in ("Groceries", "ada", CONTAINER, "Notes") if word in text]
    assert saved["shortGUID"] not in server.log.read_text()


def test_a_reader_misses_nothing_while_owners_and_participants_write_at_once(server, bob):
    writers = []
    for name in "ada", "cy":
        owner = server.client(server.user(name))
        owner.change_zone("create")
        saved = save(owner, note("first"), share(WHOLE, public=WRITE))
        guest = Guest(server, f"guest-of-{name}")
        guest.accept(saved)
        bob.accept(saved)
        writers += [owner, guest.client]
        owner.zone = guest.client.zone = guest.zone

    def write(number):
        writer = writers[number]
        writer.session = local_session()
        for index in range(20):
            assert codes(writer.modify(note(f"{number}-{index}"), zoneID=writer.zone)) == ["ok"]

    with ThreadPoolExecutor(4) as pool:
        jobs = [pool.submit(write, number) for number in range(4)]
        while not all(job.done() for job in jobs):
            bob.fetch()
        assert [job.result() for job in jobs] == [None] * 4
    assert len(bob.fetch()) == 82


@pytest.mark.parametrize("seed", [1, 2])
def test_replicas_follow_random_changes(server, ada, seed):
    """What each participant should see is worked out afresh from the owner's records, after each request."""
    dice = random.Random(seed)
    guests = {name: Guest(server, name) for name in ("bob", "cy")}
    allowed = {name: set() for name in guests}
    notes, shares = [f"n{number}" for number in range(9)], ["s0", "s1", "s2"]
    save(ada, *map(note, notes))

    def change():
        terms = {name: dice.choice([WRITE, WRITE, READ, None]) for name in guests}
        return dice.choices(
            [
                note(dice.choice(notes), dice.choice([*notes, None]), n=dice.randrange(99)),
                operation("forceDelete", dice.choice(notes + shares)),
                share(dice.choice(shares), dice.choice(notes), **terms),
            ],
            [6, 1, 2],
        )[0]

    def covered(user, records):
        def is_below(name, root, depth=0):
            parent = records[name].get("parent", {}).get("recordName")
            return name == root or (parent is not None and depth < 9 and is_below(parent, root, depth + 1))

        names = set()
        for saved in (records[name] for name in shares if name in records):
            for participant in saved["participants"]:
                email = participant["userIdentity"]["lookupInfo"]["emailAddress"]
                if (email, participant["acceptanceStatus"]) == (f"{user}@example.com", "ACCEPTED"):
                    names |= {name for name in records if is_below(name, saved["forRecord"]["recordName"])}
                    names.add(saved["recordName"])
        return names

    records = {}
    for _ in range(100):
        guest = dice.choice(list(guests.values()))
        batch = list({one["record"]["recordName"]: one for one in (change() for _ in range(3))}.values())
        action = dice.random()
        if action < 0.35 and (chosen := records.get(dice.choice(shares))):
            guest.client.send("records/accept", json=invitation(chosen))
        elif action < 0.5 and records:
            zone = next(iter(records.values()))["zoneID"]
            guest.client.send("records/modify", json={"zoneID": zone, "operations": batch, "atomic": False})
        else:
            ada.modify(*batch, zoneID=ZONE, atomic=dice.random() < 0.2)
        records = {
            found["recordName"]: found for found in ada.lookup(*notes, *shares, zoneID=ZONE) if "fields" in found
        }
        for name, guest in guests.items():
            expected = covered(name, records)
            allowed[name] |= expected
            if dice.random() < 0.5:
                assert (guest.fetch(), guest.query()) == (expected, expected - set(shares))
                assert all(
                    copy["recordChangeTag"] == records[key[1]]["recordChangeTag"] for key, copy in guest.replica.items()
                )
                assert guest.named <= allowed[name]
    assert all(len(names) > 3 for names in allowed.values())
