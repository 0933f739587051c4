"""Plays the game in this process: the window's own event handlers, with a clock that the test turns."""

from wizard_duel.ui.geometry import Box

FRAME = 1 / 30


class Driver:
    def __init__(self, app):
        self.app = app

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

    def draw(self):
        self.view.on_draw()

    def screenshot(self):
        import arcade

        self.draw()
        return arcade.get_image().convert("RGB")

    def type(self, text):
        for character in text:
            self.view.on_text(character)

    def press(self, *names, modifiers=0):
        from arcade import key

        for name in names:
            self.view.on_key_press(getattr(key, name), modifiers)
            if name == "BACKSPACE":
                self.view.on_text_motion(key.MOTION_BACKSPACE)

    def control(self, label):
        found = [each for each in self.view.controls() if getattr(each, "label", "") == label]
        assert found, f"{self.view} has no {label}"
        return found[0]

    def click(self, target, button=1):
        """`target` is a control's label, a box or a point of the page."""
        at = self.control(target).box if isinstance(target, str) else target
        x, y = self.in_window(at.centre if isinstance(at, Box) else at)
        self.view.on_mouse_press(x, y, button, 0)
        self.view.on_mouse_release(x, y, button, 0)

    def in_window(self, point):
        width, height = self.app.window.get_size()
        scale = min(width / 1280, height / 720)
        return width / 2 + (point[0] - 640) * scale, height / 2 - (point[1] - 360) * scale

    def play_best_word(self):
        self.type(self.view.spelling.hinted_word)
        self.press("ENTER")

    def play_out(self):
        duel_view = self.view
        self.until_my_turn()
        while self.view is duel_view:
            self.play_best_word()
            self.until_my_turn()
