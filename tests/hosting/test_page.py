"""The guest's page in headless Chromium, against a host on the loopback address."""

from shutil import copy

import pytest
from playwright.sync_api import expect

from tests.hosting.browser import LAPTOP, PHONE, SIDEWAYS, browser_guests
from tests.pseudo_language import PseudoTranslations
from wizard_duel.content.loading import load_content
from wizard_duel.engine.tiles import Tile
from wizard_duel.hosting import room
from wizard_duel.paths import ASSETS

pytestmark = pytest.mark.slow

HEX_MOD = """
wizards:
  hexer:
    name: Hexer
    sprite: hexer.png
    health: 90
    traits:
      - {name: Hex, when: {event: use}, uses: 1, effects: {curse: {name: rot, whose: enemy, count: 2}}}
      - {name: Damp, when: {event: duel_start}, effects: {curse: {name: mildew, whose: own, count: 2}}}
curses:
  mildew:
    name: Mildew
    color: "#336633"
    symbol: leaf
    traits: [{when: {event: cast}, effects: {damage_percent: -10}}]
"""


@pytest.fixture(autouse=True)
def same_duels(monkeypatch):
    monkeypatch.setattr(room, "randbits", lambda _: 7)
    monkeypatch.setattr(room, "choice", min)


@pytest.fixture(scope="module")
def guests():
    with browser_guests() as guests:
        yield guests


@pytest.fixture
def visit(guests, host):
    yield lambda *args, path="", **options: guests.open(
        f"http://127.0.0.1:{host.port}/{path}", *args, **options
    )
    guests.check_and_close()


@pytest.fixture
def deal(monkeypatch):
    """Gives the first seat these letters in the next duel."""

    def deal(letters, frozen=0, burning=0):
        start = room.Duel.start

        def start_with_letters(*args):
            duel = start(*args)
            bank = duel.wizards["a1"].bank
            bank.tiles[:] = [Tile(900 + at, each, 1, bank.tiles[0].type) for at, each in enumerate(letters)]
            ids = [tile.id for tile in bank.tiles]
            bank.frozen, bank.burning = (
                frozenset(ids[:frozen]),
                frozenset(ids[::-1][:burning]),
            )
            return duel

        monkeypatch.setattr(room.Duel, "start", start_with_letters)

    return deal


def against_a_friend(host, visit, *args, level="adept", **options):
    """A browser that is to move, and its opponent."""
    ana = visit(*args, **options)
    ana.introduce(level=level)
    ana.tap(".ways .main")
    ana.tap("dialog .main")
    ana[".qr"].wait_for()
    ben = host.guest()
    ben.join(ana.letters(".code-tiles"))
    ana.wait_for_turn()
    return ana, ben


def words_played(events, seat="a1"):
    return [each["word"] for each in events if each["kind"] in ("cast", "chanted") and each["seat"] == seat]


def test_a_phone_plays_a_laptop_to_the_end_with_a_reload_in_mid_word_and_then_again(host, visit, lexicon):
    ana = visit(PHONE)
    ana.introduce("<b>Ana</b>", level="apprentice")
    assert ana.layout_faults() == []
    ana.press("Invite a friend")
    ana.press("Duel!")
    ben = visit(LAPTOP, path="#" + ana[".invitation a"].get_attribute("href").split("#")[1])
    ben.introduce("Ben", "vesper")
    ben.press("Join the duel")
    ana.wait_for_turn()
    expect(ben[".enemy .name"]).to_have_text("<b>Ana</b>")
    expect(ben[".rival-rules"]).to_contain_text("Even the odds")
    expect(ana[".own-rules"]).to_contain_text("Even the odds")
    assert sorted(ben.letters(".held")) == sorted(ana.letters(".bank"))

    word = ana.best_word(lexicon)
    ana.spell(word[:2])
    ana.page.reload()
    ana.wait_for_turn()
    assert ana.letters(".line") == word[:2]
    ana.spell(word[2:])
    promised = ana[".card.enemy .amount"].text_content().split(" → ")[1]
    ana.play()
    expect(ben[".card.own .amount"]).to_have_text(promised)

    mover, other = ben, ana
    while mover.wait_for_turn():
        mover.move(lexicon)
        mover, other = other, mover
    winner = host.server.directory.rooms[0].duel.referee.copy_of_duel().winner
    expect(ana[".result h1"]).to_have_text("Victory!" if winner == "a" else "Defeat")
    expect(ben[".result h1"]).to_have_text("Victory!" if winner == "b" else "Defeat")
    assert ana.layout_faults() == ben.layout_faults() == []

    ben.press("Rematch")
    assert ben.wait_for_turn_in_next_duel()
    ben.move(lexicon)
    expect(ana[".result"]).to_contain_text("The rematch is ready!")
    ana.press("Rematch")
    assert ana.wait_for_turn_in_next_duel()


def test_a_team_duel_is_played_sideways_at_the_targets_chosen(host, visit, lexicon):
    ana = visit(SIDEWAYS, reduced_motion="reduce")
    ana.introduce(wizard="basalt")
    ana.play_computer("adept", size=3)
    ana.tap(".card.enemy:not(.target)")
    ana.wait_for_turn()
    target = ana[".card.target"].get_attribute("data-seat")
    word = ana.move(lexicon)
    events = host.server.directory.rooms[0].duel.referee.events
    assert next((each.word, each.target) for each in events if each.kind == "cast") == (word, target)
    while ana.wait_for_turn():
        assert ana.page.evaluate("document.getAnimations().length") == 0
        ana.move(lexicon)
    assert ana.layout_faults() == []


@pytest.mark.parametrize(
    "fault",
    ["lastSocket.send = () => {}", "lastSocket.onmessage = () => {}"],
    ids=["the move is lost", "the answer is lost"],
)
@pytest.mark.parametrize("reloads", [False, True], ids=["reconnecting", "reloading"])
def test_a_move_made_as_the_connection_fails_is_played_once(host, visit, lexicon, fault, reloads):
    ana, ben = against_a_friend(host, visit, LAPTOP)
    word = ana.best_word(lexicon)
    ana.page.evaluate(f"() => {{ {fault} }}")
    ana.page.keyboard.type(word + "\n")
    ana.page.reload() if reloads else ana.page.evaluate("lastSocket.close()")
    expect(ana[".prompt"]).to_contain_text("Ben's turn")
    ben.settle().move(lexicon)
    ana.wait_for_turn()
    assert words_played(ben.settle().events) == [word]
    assert ana.letters(".line") == ""


def test_a_phone_that_wakes_to_a_dead_socket_opens_another(host, visit):
    ana, _ = against_a_friend(host, visit)
    ana.page.evaluate("() => { lastSocket.send = () => {} }")
    ana.tap(".bank .tile")
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ana.wait_for_turn()
    assert len(host.server.directory.rooms[0].duel.guest_seats["a1"].seat.line.tiles) == 1


def test_the_word_outlives_a_restart_of_the_host_and_an_absent_friend_is_shown(host, visit, lexicon):
    ana, ben = against_a_friend(host, visit)
    ana.spell(word := ana.best_word(lexicon))
    host.start()
    expect(ana[".notes"]).to_have_text("Ben is away.")
    ana.wait_for_turn()
    assert ana.letters(".line") == word
    ben = host.guest(ben.token)
    expect(ana[".notes"]).to_have_text("")
    ana.play()
    assert words_played(ben.settle().events) == [word]


def test_a_second_tab_takes_the_seat_until_the_first_asks_for_it_back(host, visit):
    ana, _ = against_a_friend(host, visit)
    second = ana.context.new_page()
    second.goto(ana.page.url)
    ana.press("Play here")
    assert ana.wait_for_turn()
    expect(second.get_by_text("Your duel is open in another tab.")).to_be_visible()


def test_a_chant_is_shattered_as_the_preview_shows(host, visit, deal):
    deal("STONEWALK")
    ana, ben = against_a_friend(host, visit, level="novice", skips_animations=False)
    ana.play("swap")
    ana.press("Pass your turn")
    ben.expect("view", where=lambda view: view["turn"])
    letters = {each["tile"][1] for each in ben.table["wizards"]["b1"]["bank"]} & set("STONEWALK")
    word = max(host.content.words.lexicon.words_from("".join(letters)), key=len)
    ben.command("spell", word=word, action="chant")
    ben.command("play", action="chant")
    ana.wait_for_turn()
    assert ana.letters(".chant.enemy") == word
    ana.press("Hold your sparks")
    ana.press("Spend your sparks")
    ana.spell(word)
    assert ana[".chant .tile.counters"].count() == len(word)
    assert ana[".pip:not(.lit)"].count() == 0
    ana.tap(".cast-word")
    ana.page.wait_for_function(
        "() => effects.textContent.includes('Shattered!') && effects.querySelector('.particle')"
    )
    expect(ana[".chant.enemy"]).to_be_hidden()


def test_typing_takes_accents_dead_keys_and_the_letters_of_the_language(host, visit, deal):
    host.content = load_content(language="es")
    deal("AÑOÑEÑSU")
    ana, _ = against_a_friend(host, visit, LAPTOP)
    ana.page.keyboard.type("a;")
    devtools = ana.context.new_cdp_session(ana.page)
    for accent, letter in ["´ó", "˜ñ"]:
        devtools.send("Input.imeSetComposition", {"text": accent, "selectionStart": 1, "selectionEnd": 1})
        devtools.send("Input.insertText", {"text": letter})
    ana.page.keyboard.type("es")
    ana.page.keyboard.press("Backspace")
    expect(ana[".line .letter"]).to_have_text(list("AÑOÑE"))


def test_wild_frozen_and_burning_tiles_hints_and_meanings(host, visit, deal):
    deal("ZCT?DOGS", frozen=1, burning=1)
    ana, _ = against_a_friend(host, visit)
    assert ana[".bank [src*=burning]"].count() == 1
    ana[".bank .unusable"].click(button="right")
    expect(ana["dialog"]).to_contain_text("rozen")
    ana.press("Close")
    ana.spell("C?T")
    first = ana.letters(".line")
    ana.press("Change the wild letter")
    ana.wait_for_turn()
    assert first != ana.letters(".line")
    assert {first, ana.letters(".line")} <= {"CAT", "COT", "CUT"}
    ana.press("Clear")
    ana.spell("DOG")
    ana.press("About this word")
    expect(ana[".meaning"]).to_contain_text(host.content.language.meanings.of("DOG")[0].text)
    ana.press("Close")
    ana.press("Hint")
    seat = host.server.directory.rooms[0].duel.guest_seats["a1"].seat
    ana.wait_for_turn()
    expect(ana[".prompt p"]).to_have_text(seat.turn.hint)
    ana.tap(".own-rules .rule")
    expect(ana["dialog"]).to_contain_text(seat.table.wizards["a1"].rules[0].unnamed)


def test_the_page_works_under_a_proxys_path(host, visit):
    host.start(url="http://127.0.0.1/duel/")
    ana, _ = against_a_friend(host, visit, path="duel/")
    assert [each for each in ana.requested if "/duel/" not in each] == []


def test_a_wrong_code_is_explained_and_leaving_forgets_the_seat(host, visit):
    code = host.guest().create()["code"]
    ben = visit()
    ben.introduce("Ben")
    ben.press("Type a code")
    ben["input.code"].fill("AAAAAA")
    ben.press("Join the duel")
    expect(ben["dialog .problem"]).to_be_visible()
    ben["input.code"].fill(code.lower())
    ben.press("Join the duel")
    ben[".duel"].wait_for()
    for name in ("Menu", "Leave", "Leave"):
        ben.press(name)
    ben[".lobby"].wait_for()
    ben.page.reload()
    expect(ben[".you input"]).to_have_value("Ben")


def test_a_muted_page_stays_silent_after_a_reload(host, visit):
    ana, _ = against_a_friend(host, visit)
    ana.press("Menu")
    ana["dialog .check input"].uncheck()
    assert any(".wav" in each for each in ana.requested)
    ana.page.reload()
    ana.wait_for_turn()
    ana.requested.clear()
    ana.spell(ana.letters(".bank")[:2])
    assert not any(".wav" in each for each in ana.requested)


@pytest.mark.parametrize("team", [1, 3])
def test_longer_text_is_translated_and_fits_every_size(host, visit, lexicon, team):
    pseudo = PseudoTranslations()
    host.languages.translations = {"en": host.languages.translations("en"), "xx": pseudo}.get
    host.languages.names["xx"] = "Pseudo"
    ana = visit(locale="xx")
    ana.introduce("Wilhelmina Wolfeschlegelsteinhausen", "aldric")
    faults = ana.layout_faults_at_each_size()
    ana.play_computer("adept", team)
    expect(ana[".cast-word b"]).to_have_text(pseudo.gettext("Cast"))
    for _ in range(2):
        faults += ana.layout_faults_at_each_size()
        ana.spell(ana.best_word(lexicon))
        faults += ana.layout_faults_at_each_size()
        ana.play("chant")
        ana.wait_for_turn()
    assert faults == []


def test_a_mods_wizard_plays_with_its_picture_its_curses_and_its_ability(host, visit, tmp_path):
    (mod := tmp_path / "hex.yaml").write_text(HEX_MOD)
    copy(ASSETS / "ui" / "icon.png", tmp_path / "hexer.png")
    host.content = load_content([mod])
    ana = visit()
    ana.introduce(wizard="hexer")
    ana.play_computer()
    ana.press("Hex")
    ana.press("Use it")
    expect(ana[".bank .veil"]).to_have_count(2)
    expect(ana[".held [src*=rot]"]).to_have_count(2)
    assert ana[".figure.ally img:visible"].evaluate("image => image.decode().then(() => image.naturalWidth)")
    ana.wait_for_turn()
    ana.tap(".card.own")
    expect(ana["dialog"]).to_contain_text("Mildew")
