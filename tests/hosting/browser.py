"""A guest in a real browser, who knows only what the page shows."""

import os
from contextlib import contextmanager
from pathlib import Path
from shutil import which

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE, SIDEWAYS, LAPTOP = (360, 640), (640, 360), (1280, 720)
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

_OFFLINE_FLAGS = ("gpu", "quic", "background-networking", "component-update", "sync")
_WATCH_SOCKETS = """
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); window.lastSocket = this; }
};
"""
_SKIP_ANIMATIONS = "setInterval(() => document.querySelector('.playing .stage')?.click(), 30)"
_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")


class BrowserGuest:
    def __init__(self, browser, address, size=PHONE, skips_animations=True, **options):
        self.touches = size != LAPTOP
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=self.touches, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_WATCH_SOCKETS + _SKIP_ANIMATIONS * skips_animations)
        self.page, self.errors, self.requested = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._note_policy_violation)
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.page.on("response", self._note_missing_file)
        self.page.goto(address)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _note_missing_file(self, response):
        if response.status >= 400:
            self.errors.append(response.url)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def tap(self, selector):
        target = self[selector].first
        target.tap() if self.touches else target.click()

    def press(self, name):
        """A button, in the open dialog if there is one."""
        within = "dialog " if self["dialog[open]"].count() else ""
        self.tap(f'{within}button:is(:text-is("{name}"), [aria-label="{name}"]):visible')

    def introduce(self, name="Ana", wizard="pip", level="adept"):
        self[".you input"].first.fill(name)
        self.tap(f".faces [value={wizard}]")
        self[".you select"].select_option(level)

    def play_computer(self, level="novice", size=1):
        self.tap(".ways button >> nth=2")
        self["dialog select"].first.select_option(str(size))
        self["dialog select"].last.select_option(level)
        self.tap("dialog .main")
        if size > 1:
            self.tap(".waiting .buttons button >> nth=2")
        self.wait_for_turn()

    def wait_for_turn(self):
        """Returns False if the duel is over."""
        self[".own-turn[aria-busy=false], .result"].first.wait_for()
        return not self[".result"].count()

    def wait_for_turn_in_next_duel(self):
        self[".result"].wait_for(state="detached")
        return self.wait_for_turn()

    def letters(self, within):
        return "".join(self[f"{within} .tile:not(.unusable) .letter"].all_text_contents())

    def best_word(self, lexicon):
        return max(lexicon.words_from(self.letters(".own-tiles").replace("?", "")), key=len, default="")

    def spell(self, letters):
        for letter in letters:
            if self.touches:
                self.tap(f'.bank .tile:not(.unusable):has(.letter:text-is("{letter}"))')
            else:
                self.page.keyboard.type(letter.lower())
        self.wait_for_turn()

    def play(self, action="cast"):
        self.tap(f".{action}-word" if action != "swap" else ".tools button >> nth=1")
        self[".duel[aria-busy=false]"].wait_for()

    def move(self, lexicon, action="cast"):
        """Returns the word, after checking how the table looks with it on the spell line."""
        word = self.best_word(lexicon)
        self.spell(word or self.letters(".bank")[:3])
        assert self.layout_faults() == []
        self.play(action if word else "swap")
        return word

    def layout_faults(self):
        return self.page.evaluate(_LAYOUT_FAULTS)

    def layout_faults_at_each_size(self):
        faults = []
        for width, height in (LAPTOP, SIDEWAYS, PHONE):
            self.page.set_viewport_size({"width": width, "height": height})
            faults += [f"{width} x {height}: {each}" for each in self.layout_faults()]
        return faults


class BrowserGuests:
    def __init__(self, browser):
        self._browser, self._guests = browser, []

    def open(self, address, *args, **options):
        self._guests.append(BrowserGuest(self._browser, address, *args, **options))
        return self._guests[-1]

    def check_and_close(self):
        """No script failed, no file was missing, and nothing came from another site."""
        guests, self._guests = self._guests, []
        for guest in guests:
            guest.context.close()
        for guest in guests:
            assert guest.errors == []
            assert all(each.startswith("http://127.0.0.1:") for each in guest.requested)


@contextmanager
def browser_guests():
    if not (chromium := which("chromium") or which("chromium-browser")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium on the PATH")
    with sync_playwright() as playwright:
        flags = [f"--disable-{each}" for each in _OFFLINE_FLAGS]
        yield BrowserGuests(playwright.chromium.launch(executable_path=chromium, args=flags))
