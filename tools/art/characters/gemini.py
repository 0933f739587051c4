"""The Twins, who have been made to share one jumper."""

from tools.art.characters._beasts import fluffy, spots
from tools.art.characters._props import fringe, vane
from tools.art.characters._sky import booted_leg, constellation, gold_star, pose_marks
from tools.art.curves import box, oval
from tools.art.faces import blush, brows, eyes, mouth, small_nose
from tools.art.kit import GOLD, INK, WHITE, brush, contact_shadow, darker, flat, group, line, part, place
from tools.art.rig import SKIN_SHADE, Character, Joint, Pose, hand_on, limb

WOOL = "#22a89a"
TRIM = "#ffe9b8"
SKIN = "#e8a878"


def head(pose: Pose, hair: str, smile: float) -> str:
    return group(
        part(fluffy("-76,10 -62,-56 0,-82 58,-60 66,-10 0,30", 32), darker(hair, 0.2)),
        part(
            "-56,-10 -36,-54 20,-60 58,-30 62,22 44,58 10,68 -38,46",
            SKIN,
            blush(-14, 28),
            spots("-20,22,1.8 -10,27,1.8 -22,32,1.8 48,22,1.6 53,28,1.6", darker(SKIN, 0.5)),
            shade=SKIN_SHADE,
            depth=11,
        ),
        part(oval(-56, 14, 13, 17), SKIN, brush("-54,6 -61,12 -55,23", darker(SKIN), 3), shade=SKIN_SHADE),
        eyes(pose, "#38b0e8", 0.4, scale=1.12),
        small_nose(SKIN),
        place(20, 44, mouth(pose, smile=smile)),
        part(
            fluffy("-62,-20 -46,-62 6,-78 56,-60 56,-40 0,-42", 26),
            hair,
            brush("-40,-40 -34,-54 -20,-50|0,-56 10,-66 22,-58", darker(hair, 0.5), 3.4),
        ),
        brows(pose, darker(hair, 0.6), 7, 8 - smile * 9),
        fringe("-66,-14 -52,-46 -20,-66", 5, vane(32, 14, "#8fd85a"), (-130, -40), (1, 1)),
        gold_star(10, -108, 22),
    )


def jumper() -> str:
    zigzag = "M" + " L".join(f"{x},{62 + 12 * (x // 20 % 2)}" for x in range(-160, 180, 20))
    ribs = (line(f"{x},92 {x},130", darker(TRIM, 0.35), 2.4) for x in range(-140, 150, 13))
    sign = "M-30,-46 Q10,-32 50,-46 M-30,32 Q10,18 50,32 M-8,-38 L-8,24 M28,-38 L28,24"
    return group(
        part(
            "-132,-62 -80,-96 0,-84 80,-96 132,-62 138,30 134,112! 0,122 -134,112! -140,30",
            WOOL,
            line(zigzag, "#f0566a", 9),
            flat(box(-150, 92, 300, 40), TRIM),
            line("-150,92 150,92", INK, 2.4),
            *ribs,
            line(sign, INK, 15),
            line(sign, GOLD, 10),
            constellation("-74,-44 -86,-8 -62,28", 8),
            constellation("92,-44 80,-6 104,28", 8),
        ),
        *(part(oval(x, -88, 50, 20), TRIM, depth=5) for x in (-70, 74)),
    )


def arm(spine: str, pose: Pose) -> str:
    return hand_on(spine, pose.pick("fist", "claw", "open", "limp"), SKIN) + limb(
        spine, WOOL, 48, 40, 34, cuff=TRIM
    )


def draw(pose: Pose) -> str:
    body = pose.pick(Joint(316, 390), Joint(296, 392, 7), Joint(306, 388, -10), Joint(300, 484, -4, 0.92))
    lean = pose.pick((-12, 10), (2, 4), (-20, 16), (-34, 36))
    arms = pose.pick(
        "116,-50 170,-10 200,-60|-116,-50 -186,-10 -164,44",
        "116,-50 160,-50 192,-70|-116,-50 -170,-70 -170,-130",
        "116,-50 170,-60 196,-110|-116,-50 -170,-40 -206,-70",
        "116,-40 160,20 196,80|-116,-40 -164,20 -200,66",
    ).split("|")
    if pose is Pose.DEFEATED:
        legs = [
            booted_leg(f"{x},586 {x + 30},588", SKIN, shoe, 26, -80)
            for x, shoe in ((410, "#d8483f"), (340, "#d8483f"), (250, WHITE), (180, WHITE))
        ]
    else:
        stride = pose.pick(0, -22, 18, 0)
        legs = [
            booted_leg(f"{x},470 {x + 3},530 {x + stride},577", SKIN, shoe, 25)
            for x, shoe in ((412, "#d8483f"), (356, "#d8483f"), (274, WHITE), (218, WHITE))
        ]
    figure = body(
        *(arm(spine, pose) for spine in arms),
        jumper(),
        place(-78, -162, head(pose, "#f08a30", -1.2), turn=lean[0], scale=1.12, flip=pose is Pose.IDLE),
        place(80, -162, head(pose, "#7a48c0", 1.3), turn=lean[1], scale=1.12),
    )
    return group(
        contact_shadow(320, 610, 190),
        *([figure, *legs] if pose is Pose.DEFEATED else [*legs, figure]),
        pose_marks(pose, "#6ff0d8", "572,330 490,400 296,240"),
    )


CHARACTER = Character(draw, portrait=(316, 250, 370))
