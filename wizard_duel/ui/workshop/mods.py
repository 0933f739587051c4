"""The mods folder: what is in it, what each mod does, and what is turned on."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from wizard_duel.content.mods.installed import Mod
from wizard_duel.content.mods.switches import set_mod_enabled
from wizard_duel.content.reader.problems import has_errors
from wizard_duel.content.schema.manifest import Manifest
from wizard_duel.messages import join_and, tr, tr_plural
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, paint_flourish, room_with_boards
from wizard_duel.ui.toolkit.paging import Pager, paginate
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.setting_controls import Switch
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.widgets import Button, CardButton, Control
from wizard_duel.ui.workshop.reloading_page import ReloadingPage, brief

_LIST = Box(40, 88, 620, 548)
_DETAIL = Box(680, 88, 560, 548)
_INVITATION = Box(540, 130, 620, 400)
_ROWS = _LIST.inset(20).strip(0, 450).rows(6, 6)
_LINES = _DETAIL.inset(24, 0).strip(118, 412)
_LINE = _LINES.strip(0, 200)
_GAP = 8
_SWITCH_WIDTH = 124

Line = tuple[str, Colour]


class ModsScreen(ReloadingPage):
    scene = "press"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = tr("Mods")
        self._pager = Pager(_ROWS, Box(460, 652, 200, 46))
        self._detail = Pager([_LINES], Box(_DETAIL.x, 652, 200, 46))
        self._page_count = 0
        self._known = {mod.path for mod in self._mods}
        self._chosen: Path | None = None
        if first := self.chosen:
            self._pager.reveal(self._mods.index(first))

    @property
    def backdrop(self) -> Backdrop:
        return room_with_boards(self.scene, (_LIST, _DETAIL) if self._mods else (_INVITATION,))

    @property
    def _mods(self) -> list[Mod]:
        """Files that belong to no mod are listed last, as if they were one."""
        library = self.app.live_content.library
        others = Mod(
            tr("Other files"),
            self.folder,
            Manifest(),
            in_folder=False,
            enabled=True,
            problems=library.unused_files,
        )
        return [*library.mods, *([others] if library.unused_files else [])]

    @property
    def chosen(self) -> Mod | None:
        mods = self._mods
        first_broken = max(mods, key=lambda mod: has_errors(mod.problems), default=None)
        return next((mod for mod in mods if mod.path == self._chosen), first_broken)

    def reloaded(self) -> None:
        for at, mod in enumerate(self._mods):
            if mod.path not in self._known:
                self._choose(mod)
                self._pager.reveal(at)
        self._known = {mod.path for mod in self._mods}

    def controls(self) -> Sequence[Control]:
        mods, chosen, rows = self._mods, self.chosen, list[Control]()
        for row, mod in self._pager.placed(mods):
            card = row._replace(width=row.width - (_SWITCH_WIDTH + 10) * mod.in_folder)
            rows.append(CardButton(card, partial(self._choose, mod), partial(_paint_row, mod), mod == chosen))
            if mod.in_folder:
                switch = Box.around((row.right - _SWITCH_WIDTH / 2, row.centre[1]), _SWITCH_WIDTH, 42)
                rows.append(Switch(switch, partial(self._switch, mod), mod.enabled))
        return [
            *rows,
            self.back_button(),
            *self._pager.controls(len(mods)),
            *self._detail.controls(self._page_count),
            Button(FORWARD, partial(self.open_outside, self.folder), tr("Open the folder")),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        advice = tr("Drop a spelling list on this window, or a mod: a .yaml file, a folder or a zip.")
        if mod := self.chosen:
            foot = _LIST.inset(32, 0).strip(478, 54)
            canvas.centred(advice, foot, 16, theme.MUTED)
            self._paint_detail(canvas, mod)
        else:
            self._page_count = 0
            self._paint_invitation(canvas, advice)

    def _paint_invitation(self, canvas: Canvas, advice: str) -> None:
        body, x = _INVITATION.inset(40, 24), _INVITATION.centre[0]
        paint_figure(canvas, "inkwell", (310, 560), 420)
        empty = tr("No mods yet.") if self.app.live_content.folder else tr("Started with --no-mods.")
        canvas.heading(empty, (x, body.y + 28), 32, width=body.width)
        paint_flourish(canvas, (x, body.y + 62), theme.BRONZE)
        about = tr("A mod adds wizards, monsters, relics or words, or changes the rules.")
        canvas.centred(f"{about}\n{advice}", body.strip(84, 150), 22)
        text = tr("The Workshop can start one for you. Mods live in\n{folder}", folder=self.folder)
        canvas.centred(text, body.strip(244, 104), 17, theme.MUTED)

    def _paint_detail(self, canvas: Canvas, mod: Mod) -> None:
        x, width = _LINES.centre[0], _LINES.width
        canvas.heading(mod.title, (x, _DETAIL.y + 36), 28, width=width)
        canvas.text(_byline(mod, self.folder), (x, _DETAIL.y + 70), 17, theme.MUTED, width=width)
        paint_flourish(canvas, (x, _DETAIL.y + 98), theme.BRONZE)
        canvas.tip(_DETAIL.strip(0, 84), tr("Where it is"), str(mod.path))
        pages = paginate(_lines(mod, self.folder), partial(_height_of, canvas), _LINES.height + _GAP)
        self._page_count = len(pages)
        for area, page in self._detail.placed(pages):
            for top, (text, colour) in page:
                canvas.paragraph(text, area.strip(top, _LINE.height), 18, colour)

    def _choose(self, mod: Mod) -> None:
        self._chosen, self._detail.page = mod.path, 0

    def _switch(self, mod: Mod) -> None:
        self._choose(mod)
        set_mod_enabled(self.folder, mod.name, not mod.enabled)
        self.refresh()


def _paint_row(mod: Mod, canvas: Canvas, box: Box) -> None:
    left, width = box.x + 62, box.width - 72
    colour = theme.GOLD if mod.enabled else theme.MUTED
    canvas.symbol("skull" if has_errors(mod.problems) else "scroll", (box.x + 32, box.centre[1]), 36, colour)
    canvas.text(mod.title, (left, box.y + 23), 22, colour, face="display", align="left", width=width)
    colour = theme.ORANGE if mod.problems else theme.MUTED
    canvas.text(_state(mod), (left, box.y + 50), 16, colour, align="left", width=width)


def _state(mod: Mod) -> str:
    errors = sum(not problem.warning for problem in mod.problems)
    if errors:
        return tr_plural("Skipped: {count} problem", "Skipped: {count} problems", errors)
    if not mod.enabled:
        return tr("Turned off")
    rules = tr("Changes the rules") if any(each.path[0] == "rules" for each in mod.changes) else ""
    if mod.for_other_language:
        return tr("For the language {code}", code=mod.language)
    loaded = tr("Loaded") if mod.in_folder else tr("Loaded with --mod")
    warnings = tr_plural("{count} warning", "{count} warnings", len(mod.problems)) if mod.problems else ""
    return " · ".join(filter(None, (loaded if mod.loaded else "", rules, warnings)))


def _byline(mod: Mod, folder: Path) -> str:
    about = mod.manifest
    parts = [
        about.version and tr("Version {version}", version=about.version),
        about.author and tr("by {author}", author=about.author),
    ]
    return " · ".join(filter(None, [*parts, folder.name if mod.path == folder else mod.name]))


def _lines(mod: Mod, folder: Path) -> list[Line]:
    lines = [(brief(problem, folder), theme.ORANGE) for problem in mod.problems]
    if mod.manifest.requires:
        lines.append((tr("Requires {requires}", requires=join_and(mod.manifest.requires)), theme.MUTED))
    if not mod.enabled:
        lines.append((tr("Turn it on to see what it adds and changes."), theme.MUTED))
    elif mod.for_other_language:
        lines.append((tr("It applies while the words are in its language."), theme.MUTED))
    elif mod.loaded and not mod.summary:
        lines.append((tr("It adds and changes nothing."), theme.MUTED))
    return lines + [(line, theme.IVORY) for line in mod.summary]


def _height_of(canvas: Canvas, line: Line) -> float:
    return canvas.paragraph_picture(line[0], _LINE, 18, line[1]).height + _GAP
