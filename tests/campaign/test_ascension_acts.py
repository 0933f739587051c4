from wizard_duel.campaign.act_map.enemies import StopEnemies
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import describe_ascension

MOD = "campaign: {ascensions: {elites: {stops: [boss], from_act: 2, enemy_health_percent: 100}}}"


def test_an_ascension_spares_the_acts_below_its_first(modded):
    content = modded(MOD)

    def boss_health(ascension, act):
        tower = Run.start(content, "pip", seed=1, ascension=ascension).tower
        route = Route.begin(tower, act).scouted(tower, ["pip"])
        boss = next(stop for stop in route.stops if stop.kind == "boss")
        return StopEnemies(tower, act, boss, 0).entrants[0].full_health

    assert [round(boss_health(1, act) / boss_health(0, act), 2) for act in range(3)] == [1, 2, 2]
    assert "for bosses from act 2 on" in describe_ascension(content.campaign.ascensions["elites"], content)
