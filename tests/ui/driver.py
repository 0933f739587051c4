"""Plays the game in this process: the window's own event handlers, with a clock that the test turns."""

import time
from dataclasses import replace

from wizard_duel.ai.advice import best_word, hint
from wizard_duel.engine.duel import Duel
from wizard_duel.messages import current_translations
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.toolkit.geometry import Box

FRAME = 1 / 30


def is_labelled(shown, label):
    """A test may name a control in English, whatever the menus' language."""
    return shown in (label, current_translations().gettext(label))


class Driver:
    def __init__(self, app):
        from wizard_duel.ui.duel.screen import DuelScreen

        self.app = app
        # No screen can reach the real duel, but tests compare the two.
        DuelScreen.duel = property(lambda screen: screen.referee._duel)

    @property
    def view(self):
        return self.app.top

    def wait(self, seconds, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.view.on_update(frame)

    def until(self, condition, limit=600):
        for _ in range(round(limit / FRAME)):
            if condition():
                return
            self.view.on_update(FRAME)
        raise AssertionError(f"still at {self.view} after {limit} s of play")

    def until_my_turn(self):
        """Or until the duel has given way to another view."""
        self.until(lambda: getattr(self.view, "spelling", True))

    def resize(self, width, height):
        window = self.app.window
        if window.get_size() != (width, height):
            window.set_size(width, height)
            for _ in range(3):
                time.sleep(0.05)
                window.dispatch_events()
                window.flip()
        self.app.fit_canvas()

    def duel(self, a="cinder", b="vesper@novice", seed=1):
        from wizard_duel.ui.menus.free_duel import FreeDuel

        content = self.app.content
        self.app.push(FreeDuel(self.app, content.setup(content.side(a, "human"), b), seed))
        return self.view

    def staged(self, banks, a="cinder", b="vesper@human"):
        """A duel at side A's first turn. A bank is letters, and each may have a type: `"B R:FIRE E"`."""
        from wizard_duel.ui.duel.screen import DuelScreen

        content = self.app.content
        setup = content.setup(content.side(a, "human"), b)
        duel = Duel.start(replace(setup, letter_types=content.letter_types), 1)
        for seat, bank in banks.items():
            duel.stack_bank(seat, [(face[0], face[2:] or "NEUTRAL") for face in bank.split()])
        self.app.push(DuelScreen(self.app, Referee(duel), "library", self.app.pop))
        self.until_my_turn()
        self.wait(1)
        return self.view

    def texts(self):
        """Every piece of text in a frame, with the box that it covers."""
        self.draw()
        return self.app.canvas.written()

    def shows(self, text):
        return any(text in shown for shown, _ in self.texts())

    def drag(self, start, end, rest=True):
        """Unless the pointer comes to `rest` first, letting go is a flick."""
        self.pause()
        self.app.mouse.on_mouse_press(*self.in_window(start), 1, 0)
        self.app.mouse.on_mouse_drag(*self.in_window(end), 0, 0, 1, 0)
        time.sleep(0.15 * rest)
        self.app.mouse.on_mouse_release(*self.in_window(end), 1, 0)

    def draw(self):
        self.view.on_draw()

    def screenshot(self):
        import arcade

        self.draw()
        return arcade.get_image().convert("RGB")

    def pause(self):
        """As a person does on seeing a new view. `hasty` input leaves it out."""
        self.app.input.guard.disarm()

    def type(self, text):
        from arcade import key

        for character in text:
            symbol = ord(character.lower()) if character.isascii() else key.NUMLOCK
            self.pause()
            self.app.keyboard.on_key_press(symbol, 0)
            self.app.keyboard.on_text(character)
            self.app.keyboard.on_key_release(symbol, 0)

    def press(self, *names, modifiers=0, hasty=False):
        from arcade import key

        for name in names:
            if not hasty:
                self.pause()
            self.app.keyboard.on_key_press(getattr(key, name), modifiers)
            self.app.keyboard.on_key_release(getattr(key, name), modifiers)

    def reveal(self, label, choose=None):
        """On the title, opens the menu that holds an entry. `choose` presses a button, by its label."""
        from wizard_duel.ui import title

        if isinstance(self.view, title.TitleScreen) and isinstance(label, str):
            from wizard_duel.ui.title_entries import ENTRIES

            for button, entries in ENTRIES.items():
                if len(entries) > 1 and any(is_labelled(entry.label(), label) for entry in entries):
                    (choose or self.click)(title._BUTTONS[button][0]())

    def control(self, label):
        found = [each for each in self.view.controls() if is_labelled(getattr(each, "label", ""), label)]
        assert found, f"{self.view} has no {label}"
        return found[0]

    def click(self, target, button=1, hasty=False):
        """`target` is a control's label, a box or a point of the page."""
        self.reveal(target)
        if not hasty:
            self.pause()
        at = self.control(target).box if isinstance(target, str) else target
        x, y = self.in_window(at.centre if isinstance(at, Box) else at)
        self.app.mouse.on_mouse_press(x, y, button, 0)
        self.app.mouse.on_mouse_release(x, y, button, 0)

    def in_window(self, point):
        width, height = self.app.window.get_size()
        scale = min(width / 1280, height / 720)
        return width / 2 + (point[0] - 640) * scale, height / 2 - (point[1] - 360) * scale

    def best_word(self):
        return best_word(self.view.duel, self.view.spelling.line.target)

    def hint(self):
        return hint(self.view.duel, self.view.spelling.line.target)

    def play_best_word(self):
        self.type(self.best_word().outcome.word)
        self.press("ENTER")

    def pass_turn(self):
        self.click("Swap")
        self.press("ENTER")
        self.until_my_turn()

    def play_out(self):
        duel_view = self.view
        self.until_my_turn()
        while self.view is duel_view:
            self.play_best_word()
            self.until_my_turn()
