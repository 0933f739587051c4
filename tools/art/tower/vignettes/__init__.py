"""A picture for each bundled event, by its id."""

from tools.art.tower.vignettes import eccentrics, letters, officials, stalls, talkers

VIGNETTES = {
    "typesetter": officials.typesetter,
    "editor": officials.editor,
    "loan": officials.loan,
    "overdue": officials.overdue,
    "spy": officials.spy,
    "cook": eccentrics.professor,
    "duellist": eccentrics.duellist,
    "understudy": eccentrics.understudy,
    "alchemist": eccentrics.alchemist,
    "hermit": eccentrics.hermit,
    "bailiff": letters.bailiff,
    "stowaway": letters.stowaway,
    "lineup": letters.lineup,
    "barber": letters.barber,
    "silent": letters.silent,
    "safe": talkers.safe,
    "knitting": talkers.knitting,
    "tombstone": talkers.tombstone,
    "well": talkers.well,
    "footnote": talkers.footnote,
    "owl": talkers.owl,
    "ladder": stalls.ladder,
    "fairground": stalls.fairground,
    "apostrophe": stalls.greengrocer,
    "lost_property": stalls.lost_property,
}
