"""The errors that are the user's to mend, as opposed to bugs."""


class WizardDuelError(Exception):
    """Bad input. The message names the cause and is fit to show as it is."""
