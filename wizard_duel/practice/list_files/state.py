"""What the steps of reading a list share: the answers so far, and the record of what they leave out."""

from dataclasses import dataclass, field

from wizard_duel.practice.list_files.facts import Answers, LeftOutText, Omission, OpenQuestion, Question
from wizard_duel.practice.list_files.lines import Line


class OpenQuestionError(Exception):
    """Ends a reading that can't go on without an answer."""

    def __init__(self, asked: OpenQuestion) -> None:
        super().__init__(asked)
        self.asked = asked


@dataclass
class ReadingState:
    answers: Answers
    left_out: list[LeftOutText] = field(default_factory=list)

    def answer(self, question: Question) -> str:
        return self.answers.get(question, "").strip().casefold()

    def leave_out(self, line: Line, reason: Omission, part: str = "") -> None:
        self.left_out.append(LeftOutText(line.number, part or line.text, reason))
