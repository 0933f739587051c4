"""What a host refuses, and what it never tells."""

import json
import re
import socket
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.hosting.guests import play_out
from wizard_duel.errors import WizardDuelError
from wizard_duel.hosting import addresses, directory, limits
from wizard_duel.hosting.errors import GuestError
from wizard_duel.hosting.guest_names import guest_name
from wizard_duel.hosting.limits import HostLimits, Rate, TokenBucket
from wizard_duel.paths import ASSETS

WRONG = "AAAAAA"


def fetch(host, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", host.port, timeout=20)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def close_code(guest):
    with pytest.raises(ConnectionClosed) as closed:
        guest.expect("nothing")
    return closed.value.rcvd.code


@pytest.fixture
def clock(monkeypatch):
    """Stops the time by which allowances refill and rooms expire."""
    clock = SimpleNamespace(now=directory.time())
    monkeypatch.setattr(limits, "monotonic", lambda: clock.now)
    monkeypatch.setattr(directory, "time", lambda: clock.now)
    return clock


def test_a_seat_needs_its_own_token(host):
    ana, ben = host.pair()
    code, key = ana.last["seated"]["link"].partition("#")[2].split(".")
    for token in (code, f"{code}.", f"{code}.{key}", ana.token[:-1], "é"):
        assert host.guest(token).expect("refused", "seated")["reason"] == "unknown_token"
    assert host.guest().join(code)["reason"] == "full"
    assert ana.token not in "".join(ben.heard)
    assert ana.token.partition(".")[2] not in next(host.folder.root.rglob("room-*")).read_text()


def test_nobody_moves_for_another_seat_or_sees_its_word(host, lexicon):
    ana, ben = host.pair()
    ana.command("spell", word=ana.best_word(lexicon), action="chant")
    ben.command("play", action="swap", seat="a1")
    assert (ben.last["refused"]["reason"], ben.last["view"]["turn"]) == ("not_your_turn", None)
    stranger = host.guest()
    stranger.send(
        "command", stamp=ana.last["view"]["stamp"], number=2, command={"kind": "swap", "letters": ""}
    )
    assert stranger.expect("refused")["reason"] == "no_seat"
    assert ana.is_to_move


@pytest.mark.slow
def test_a_guest_is_told_no_seed_and_no_tile_before_it_is_dealt(host, lexicon):
    ana, ben = host.pair()
    play_out([ana, ben], lexicon)
    stored = host.server.directory.rooms[0].record.duel
    assert stored.seed.bit_length() > 32
    assert not re.search(f'{stored.seed}|"seed"|"bag"', "".join(ana.heard))
    dealt = set()
    for text in ana.heard:
        events = json.loads(text).get("events", ())
        dealt |= {tile[0] for event in events if event["kind"] == "dealt" for tile in event["tiles"]}
        assert {int(each) for each in re.findall(r'\[(\d+),"[A-Z?]",\d+,"', text)} <= dealt
    assert len(dealt) == stored.tiles_made


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"computer": "wizard_duel.bots.greedy:Greedy"}, "malformed"),
        ({"computer": "oracle"}, "malformed"),
        ({"level": "wizard_duel.bots.greedy:Greedy"}, "malformed"),
        ({"wizard": "pip@wizard_duel.bots.greedy:Greedy"}, "wizard"),
        ({"wizard": "wolf"}, "wizard"),
        ({"size": 4}, "malformed"),
        ({"name": " "}, "name"),
        ({"name": "a\x1b[31m"}, "name"),
        ({"name": "a" * 41}, "name"),
    ],
)
def test_a_guest_chooses_only_from_what_is_offered(host, fields, reason):
    assert host.guest().create(**fields)["reason"] == reason
    assert host.server.directory.rooms == []


def test_what_is_not_a_request_is_refused_and_the_duel_goes_on(host):
    ana, _ = host.pair()
    for text in (
        "",
        "[" * 1000,
        "null",
        '{"kind":"chat","text":"hi"}',
        '{"kind":"hello","token":"\\ud800"}',
        b"\xff",
    ):
        ana.socket.send(text)
        assert ana.expect("refused")["reason"] == "malformed"
    odd = [
        ("place", {"tile": 10**30}),
        ("type", {"letter": "{0}"}),
        ("use", {"item": ""}),
        ("aim", {"target": "a1"}),
    ]
    for kind, fields in odd:
        del ana.last["refused"]
        ana.command(kind, **fields)
        assert ana.last["refused"]["request"] == "command"
    assert ana.is_to_move


def test_a_name_passes_the_slur_list_however_it_is_dressed(content):
    slur = max(word for word in content.language.refused if "O" in word)
    title, wide = slur.title(), "".join(chr(ord(letter) + 0xFEE0) for letter in slur)
    for name in (
        slur,
        f"big {title} 7",
        f"Big{title}",
        ".".join(slur),
        slur.replace("O", "0"),
        wide,
        f"{slur}99",
    ):
        with pytest.raises(GuestError):
            guest_name(name)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["<b>Ana</b>", "{name}", "=1+1", "José", "李雷", "Spicer", "Ana 2", "👩\u200d🚀", "Pip"]
)
def test_a_name_stays_as_it_was_typed_even_after_a_restart(host, name):
    ana = host.guest()
    ana.create(name, "vesper", computer="novice")
    assert host.start().guest(ana.token).settle().table["wizards"]["a1"]["name"].startswith(name)


def test_wrong_codes_stop_one_pupil_and_not_the_class_behind_the_same_address(host, clock):
    code, careless = host.guest().create(size=2)["code"], host.guest()
    reasons = [careless.join(WRONG)["reason"] for _ in range(30)]
    assert reasons == ["wrong_code"] * 5 + ["too_many_tries"] * 25
    assert careless.join(code)["reason"] == "too_many_tries"
    assert host.guest().join(code)["kind"] == "seated"
    clock.now += 10
    assert careless.join(code)["kind"] == "seated"


def test_reconnecting_gives_no_more_tries_and_links_and_tokens_still_work(host, clock):
    host.start(wrong_codes_by_address=Rate(3, 1))
    ana = host.guest()
    seated = ana.create()
    forged = ({"additional_headers": {"X-Forwarded-For": f"guest {number}"}} for number in range(4))
    assert [host.guest(**each).join(WRONG)["reason"] for each in forged][2:] == [
        "wrong_code",
        "too_many_tries",
    ]
    assert host.guest().join(f"{seated['code']}.guess")["reason"] == "wrong_code"
    assert host.guest().join(seated["link"].partition("#")[2])["seat"] == "b1"
    assert host.guest(ana.token).settle().seat == "a1"


def test_behind_a_proxy_each_address_has_its_own_tries_and_the_host_has_a_total(host, clock):
    host.start("https://duel.test/", wrong_codes_by_address=Rate(1, 1), wrong_codes=Rate(3, 1))
    guests = [host.guest(additional_headers={"X-Forwarded-For": f"forged, {each}"}) for each in "aabcd"]
    limited = [guest.join(WRONG)["reason"] == "too_many_tries" for guest in guests]
    assert limited == [False, True, False, False, True]


def test_the_limits_are_above_what_a_class_behind_one_address_brings():
    pupils, given = 40, HostLimits()
    assert given.connections > pupils * 7  # A socket, and the six files that a browser fetches at once.
    assert min(given.rooms, given.new_rooms_by_address.at_once) > pupils * 3
    assert given.wrong_codes_by_address.at_once >= pupils * given.wrong_codes_by_connection.at_once
    assert given.wrong_codes_by_address.per_second > given.wrong_codes_by_connection.per_second


def test_an_allowance_refills_only_to_its_size(clock):
    bucket = TokenBucket(Rate(2, 1))
    clock.now += 100
    assert [bucket.take() for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("origin", ["https://other.test", "null", "http://127.0.0.1:1", "http://127.0.0.1"])
def test_only_the_hosts_own_page_opens_a_socket(host, origin):
    with pytest.raises(InvalidStatus, match="403"):
        host.guest(origin=origin)
    assert host.guest(origin=f"http://127.0.0.1:{host.port}").last["welcome"]


@pytest.mark.parametrize("name", ["rebound.test", "127.0.0.1.rebound.test", "", "[", "localhost.test:80"])
def test_a_name_that_is_not_the_hosts_is_refused(host, name):
    assert [fetch(host, path, Host=name).status for path in ("/", "/socket")] == [421, 421]
    assert fetch(host, "/", Host="localhost:1").status == 200


def test_a_proxy_may_keep_or_drop_its_prefix_and_the_host_header(host):
    host.start("https://Duel.test:443/games/duel")
    for prefix in ("/", "/games/duel/"):
        assert fetch(host, prefix, Host="duel.test").status == 200
        seated = host.guest(path=f"{prefix}socket", origin="https://duel.test").create()
        assert seated["link"].startswith("https://duel.test/games/duel/#")
    assert fetch(host, "/games/duel").headers["Location"] == "/games/duel/"
    with pytest.raises(InvalidStatus, match="403"):
        host.guest(origin="https://other.test")


@pytest.mark.parametrize(
    "text", ["duel.test", "ftp://duel.test", "https://", "http://[", "https://a@duel.test"]
)
def test_a_public_address_must_be_a_pages(text):
    with pytest.raises(WizardDuelError, match="not a page's address"):
        addresses.checked_public_url(text)


def test_no_file_is_served_but_the_pages_and_its_art(host):
    seated = host.guest().create()
    room = f"served/{host.port}/room-{seated['code']}.json"
    assert (host.folder.root / room).is_file()
    paths = ["/../server.py", "/%2e%2e/server.py", "/art/../pyproject.toml", "/art/fonts/../duels/daily.yaml"]
    paths += [f"/{room}", f"/{ASSETS}/ui/icon.png", "/art/sprites/wolf/idle.png", "/art/", "/mod/x.png"]
    assert {fetch(host, path).status for path in paths} == {404}
    assert fetch(host, "/", "DELETE").status == 405
    page = fetch(host, "/?from=qr")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert fetch(host, "/", **{"If-None-Match": page.headers["ETag"]}).status == 304


def test_every_picture_that_a_guest_is_told_of_can_be_fetched(host):
    pictures = set(re.findall(r'"(art/[^"]+)"', "".join(host.pair()[0].heard)))
    assert len(pictures) > 20
    assert {fetch(host, f"/{each}").status for each in pictures} == {200}


def test_a_message_that_is_too_big_closes_the_connection(host):
    guest = host.guest()
    guest.send("hello", token="x" * HostLimits().message_bytes)
    assert close_code(guest) == 1009


def test_too_many_messages_close_the_connection(host, clock):
    guest = host.start(messages=Rate(5, 1)).guest()
    for _ in range(5):
        guest.send("ping")
    assert close_code(guest) == 1008


def test_a_connection_that_never_greets_is_closed(host):
    host.start(greeting_seconds=0.05)
    with connect(f"ws://127.0.0.1:{host.port}/socket", proxy=None) as silent, pytest.raises(ConnectionClosed):
        silent.recv(20)


def test_connections_past_the_limit_are_dropped_before_they_say_anything(host):
    first = host.start(connections=1).guest()
    with socket.create_connection(("127.0.0.1", host.port), timeout=20) as second:
        assert second.recv(1) == b""
    assert first.create()["kind"] == "seated"


@pytest.mark.parametrize("limit", [{"rooms": 2}, {"new_rooms_by_address": Rate(2, 1)}])
def test_duels_past_the_limit_are_refused(host, clock, limit):
    host.start(**limit)
    assert [host.guest().create().get("reason") for _ in range(3)] == [None, None, "busy"]


def test_abandoned_rooms_expire_and_unfinished_duels_last_longer(host, clock):
    waiting, (playing, _) = host.guest().create(), host.pair()
    clock.now += 2 * HostLimits().idle_room_seconds
    host.start()
    assert host.guest(waiting["token"]).expect("refused")["reason"] == "unknown_token"
    assert host.guest(playing.token).settle().seat == "a1"
    clock.now += HostLimits().idle_duel_seconds
    host.server.directory.expire()
    assert len(host.server.directory.rooms) == 1, "someone is in it"
    assert host.start().server.directory.rooms == []
    assert list(host.folder.root.rglob("room-*")) == []


@pytest.mark.slow
def test_a_guest_that_never_reads_holds_up_nobody_and_is_dropped(host, lexicon):
    host.start(send_seconds=0.5, messages=Rate(10_000, 1))
    ana, ben = host.guest(), host.guest(max_queue=1)
    ben.join(ana.create()["code"])
    for _ in range(600):  # The answers to these fill every buffer on the way.
        ben.send("hello")
    ana.expect("room", where=lambda room: (room["seats"]["b1"] or {}).get("status") == "away")
    play_out(host.pair(), lexicon)
    assert ana.is_to_move


def test_the_hosts_addresses_come_from_the_system_with_the_home_network_first(monkeypatch):
    listed = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.1.2.3", "192.168.1.20", ("fe80::1", 0, 2)]
    ips = [SimpleNamespace(ip=each, is_IPv4=isinstance(each, str)) for each in listed]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert addresses.system_addresses() == ["192.168.1.20", "10.1.2.3", "172.17.0.1"]
    assert addresses.page_addresses("0.0.0.0", 80)[0] == "http://192.168.1.20:80/"
    assert addresses.page_addresses("::1", 80) == ["http://[::1]:80/"]
