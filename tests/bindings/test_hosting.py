"""What a host with its own rules calls: steps, measures, odds, verdicts and advice."""

import warprep
from support import Case, needs_json, small_scenario
from warprep import REFEREE, Battle, Dice, Place

WOOD = {"kind": "wood", "x": 40, "y": 20, "width": 6, "depth": 6}


def facing_off():
    """A1 and B1 face each other, with their centres 12 inches apart."""
    battle = Battle(small_scenario(preset="ages-of-conflict", positions=True), Dice("x"))
    battle.step("place", unit="A1", x=20, y=10, facing=0)
    battle.step("place", unit="B1", x=20, y=22, facing=180)
    battle.step("add_piece", **WOOD)
    return battle


def at_a_move():
    scenario = small_scenario(preset="kings-of-war", methods={"terrain": "none", "rounds": "table"})
    battle = Battle(scenario, Dice("x"))
    battle.start()
    for prompt in battle.prompts():
        if prompt.question == "move":
            return battle, prompt
        battle.answer(prompt.side, battle.suggest(prompt))
    raise AssertionError("nobody was asked to move")


class Steps(Case):
    def test_a_step_changes_the_unit(self):
        battle = facing_off()
        battle.step("losses", unit="Red Spears", companies=2)
        unit = battle.unit(1, "A1")
        self.assertEqual((unit.companies, unit), (4, battle.view(1).unit("A1")))
        self.raised(warprep.Error, battle.unit, 1, "A9")

    def test_a_key_may_be_a_keyword(self):
        battle = facing_off()
        battle.step("roll", notation="2d6", side=0, for_="the weather")
        event = battle.events(0)[-1]
        self.assertIsInstance(event, warprep.event_types.RollEvent)
        self.assertIn("for the weather", event.text)
        self.assertEqual(event.total, sum(event.dice))

    def test_a_slip_is_named_and_changes_nothing(self):
        battle = facing_off()
        before = battle.steps()
        error = self.raised(warprep.Error, battle.step, "losses", unit="A1", companys=2)
        self.assertIn("companies", error.message)
        self.assertIn("losses", self.raised(warprep.Error, battle.step, "loses").message)
        self.assertEqual(battle.steps(), before)

    @needs_json
    def test_stored_steps_make_the_same_battle_and_only_in_order(self):
        battle = facing_off()
        loaded, known = Battle.load(battle.save()), len(battle.steps())
        battle.step("roll", notation="2d6", side=0)
        battle.step("losses", unit="A1", companies=1)
        first, second = battle.steps(known)
        self.raised(warprep.Error, loaded.append, second)
        for step in (first, second):
            loaded.append(step)
        self.assertEqual(loaded.save(), battle.save())


class Measuring(Case):
    def test_a_battle_and_its_view_measure_alike(self):
        battle = facing_off()
        gap = 12 - battle.unit(0, "A1").depth
        for measures in (battle.measures(), battle.view(0).measures()):
            self.assertAlmostEqual(measures.distance("A1", "B1"), gap, places=2)
            self.assertIs(measures.sight("A1", "B1"), True)
            measure = measures.between("A1", "B1")
            self.assertEqual((measure.face, measure.in_front), ("front", True))
            self.assertAlmostEqual(measure["contact"]["y"], 10 + gap, places=2)
            self.assertEqual(measures.at(40, 20)["ground"]["kind"], "wood")
            self.assertEqual(measures.at(20, 22, unit="A1")["obstacle"], "B1")
            error = self.raised(warprep.Error, measures.distance, "A1", "B2")
            self.assertEqual(error.code, "measure.absent")

    def test_only_a_battles_measures_follow_it(self):
        battle = facing_off()
        live, kept = battle.measures(), battle.view(0).measures()
        battle.step("add_piece", kind="building", x=20, y=16, width=12, depth=2)
        self.assertEqual((live.between("A1", "B1").hidden_by, kept.sight("A1", "B1")), ("T2", True))
        battle.close()
        self.raised(warprep.ClosedError, live.sight, "A1", "B1")
        self.assertTrue(kept.sight("A1", "B1"))

    def test_odds_follow_the_losses_and_the_options(self):
        battle = facing_off()
        even = battle.odds("A1", "B1")
        battle.step("losses", unit="B1", companies=4)
        better = battle.odds("A1", "B1")
        self.assertGreater(better.win[0], even.win[0])
        self.assertLess(battle.odds("A1", "B1", turns=1).win[0], better.win[0])
        self.assertIn("turns", self.raised(warprep.Error, battle.odds, "A1", "B1", turn=1).message)


class Advising(Case):
    def test_a_verdict_gives_the_measure_and_the_limit(self):
        battle, prompt = at_a_move()
        item, view = prompt.items[0], battle.view(prompt.side)
        ahead = 1 if item.facing == 0 else -1
        for inches, legal in ((1, True), (11, False)):
            move = prompt.place(item, item.x, item.y + ahead * inches, item.facing)
            verdict = battle.explain(prompt.side, move)
            self.assertEqual((verdict.legal, verdict), (legal, view.explain(move)))
        self.assertEqual((verdict.measure, verdict.limit), (11, 10))
        self.assertFalse(battle.explain(1 - prompt.side, Place(item.id, 1, 1, 0)).legal)

    def test_advice_is_the_same_however_the_work_is_divided(self):
        battle, prompt = at_a_move()
        self.assertEqual(battle.adviser(prompt).think().answer, battle.suggest(prompt))
        whole, sliced = (battle.adviser(prompt, player="strong", effort=8) for _ in range(2))
        advice = whole.think()
        self.assertEqual(sliced.think(1).spent, 1)
        battle.answer(prompt.side, advice.answer)
        self.raised(warprep.StateError, battle.adviser, prompt)
        battle.close()
        self.assertEqual((sliced.think(), advice.left), (advice, 0))

    def test_a_trial_is_the_battle_that_its_players_play(self):
        scenario = small_scenario(preset="kings-of-war", methods={"rounds": "table"})
        players = [{"player": "random"}, {"player": "quick"}]
        battle = Battle(scenario, Dice("x"))
        stages = [stage["name"] for stage in warprep.catalogue()["stages"]]
        for side, options in enumerate(players):
            battle.step("delegate", side=side, stages=stages, **options)
        battle.start()
        view, counts = battle.view(REFEREE), scenario.simulate("x", 1, players=players)
        lost = [12 - sum(u.companies for u in view.units if u.side == side) for side in (0, 1)]
        self.assertEqual(list(counts.companies_lost), lost)
        self.assertEqual(counts.victories, tuple(int(view.result.winner == s) for s in (0, 1)))
        self.raised(warprep.Error, scenario.simulate, "x", 1, players=players[:1])
