from wizard_duel.paths import UserFolder


def mods_folder():
    """That of the running test's own user folder."""
    return UserFolder.default().mods
