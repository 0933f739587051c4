"""The error for a guest's request that the host turns down."""

from wizard_duel.errors import WizardDuelError


class GuestError(WizardDuelError):
    def __init__(self, reason: str, text: str) -> None:
        super().__init__(text)
        self.reason = reason
        """An id for the page, such as `wrong_code`."""
