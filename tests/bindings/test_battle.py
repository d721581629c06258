"""Whole battles."""

import pickle
from xml.etree import ElementTree

import warprep
from support import (
    SCENARIOS,
    SEEDS,
    WHOLE_BATTLE,
    Case,
    needs_json,
    played,
    small_scenario,
    state_in_c,
    whole_battle_in_c,
)
from warprep import REFEREE, SPECTATOR, Answer, Battle, Dice, Scenario, Stage, View


def started(preset, dice=None, stages=Stage.ALL, **options):
    battle = Battle(small_scenario(preset=preset, **options), dice or Dice("x"))
    battle.start(stages)
    return battle


def deploying():
    """Side 1, outscouted, is to place its first unit on an empty table."""
    return started("kings-of-war", methods={"terrain": "none"})


class Playing(Case):
    @needs_json
    def test_the_same_seed_gives_the_same_state_as_in_c(self):
        for path in SCENARIOS:
            for seed in SEEDS:
                with self.subTest(path.name, seed=seed):
                    view = played(Scenario.read(path), Dice(seed)).view(REFEREE)
                    self.assertEqual(view.to_dict(), state_in_c(path, seed))

    @needs_json
    def test_the_same_seed_gives_the_same_whole_battle_as_in_c(self):
        for seed in SEEDS:
            in_c, state = whole_battle_in_c(seed, self.folder())
            battle = played(Scenario.read(WHOLE_BATTLE), Dice(seed))
            self.assertEqual(battle.view(REFEREE).to_dict(), state)
            self.assertEqual(battle.events(REFEREE), in_c.events(REFEREE))

    def test_a_refused_answer_changes_nothing(self):
        battle = deploying()
        prompt, before = battle.prompt(), battle.view(REFEREE)
        outside = prompt.place(prompt.items[0], 36, 24)
        for give in (battle.check, battle.answer):
            self.raised(warprep.IllegalError, give, prompt.side, outside)
            self.raised(warprep.IllegalError, give, prompt.side, prompt.withhold("B1"))
            self.raised(warprep.IllegalError, give, prompt.side, prompt.pass_())
            self.raised(warprep.StateError, give, 1 - prompt.side, battle.suggest(prompt))
        self.assertEqual(battle.view(REFEREE), before)

    def test_a_placement_is_made_and_undone(self):
        battle = deploying()
        battle.answer(1, battle.prompt(1).place("B2", 30.5, 42))
        unit = battle.view(0).unit("B2")
        self.assertEqual((unit.x, unit.y, unit.facing), (30.5, 42, 180))
        self.assertIs(unit.status, warprep.UnitStatus.PLACED)
        self.assertEqual([event["unit"] for event in battle.events(0) if "x" in event], ["B2"])
        battle.undo(1)
        self.assertIsNone(battle.view(0).unit("B2").x)

    @needs_json
    def test_a_stale_answer_or_prompt_is_refused(self):
        battle = deploying()
        prompt = battle.prompt()
        answer = battle.suggest(prompt)
        battle.answer(1, answer)
        battle.undo(1)
        self.raised(warprep.StateError, battle.answer, 1, answer)
        self.raised(warprep.StateError, battle.suggest, prompt)

    def test_a_secret_stays_with_its_side(self):
        battle = started("age-of-magic", methods={"terrain": "none"})
        prompt = battle.prompt(0)
        battle.answer(0, prompt.assign({item.id: "left" for item in prompt.items}))
        areas = [battle.view(viewer).unit("A1").area for viewer in (0, 1, SPECTATOR, REFEREE)]
        self.assertEqual(areas, ["left", None, None, "left"])
        self.assertIs(battle.view(SPECTATOR).viewer, SPECTATOR)
        self.assertEqual((battle.prompt(0), battle.view(1).prompts), (None, (battle.prompt(1),)))

    def test_real_dice_at_a_real_table(self):
        source = Dice("x")
        battle = started("kings-of-war", Dice.physical(), positions=False)
        for prompt in battle.prompts():
            if isinstance(prompt, warprep.DicePrompt):
                answer = prompt.throw(source.roll_many(prompt.sides, prompt.count))
            else:
                answer = battle.suggest(prompt)
            battle.answer(prompt.side, answer)
        seeded = started("kings-of-war", positions=False)
        seeded.play_out()
        self.assertEqual(battle.view(0).pieces, seeded.view(0).pieces)

    def test_events_can_be_fetched_from_any_number(self):
        battle = deploying()
        events = battle.events(SPECTATOR)
        self.assertEqual(battle.events(SPECTATOR, 2), events[2:])
        self.assertEqual(battle.events(SPECTATOR, 1000), [])
        self.assertEqual(battle.report(SPECTATOR), "\n".join(map(str, events)))

    def test_a_viewer_out_of_range_is_refused(self):
        battle = deploying()
        for look in (battle.prompt, battle.events, battle.view, battle.map):
            self.raised(ValueError, look, 4)

    def test_a_copy_is_played_without_touching_the_battle(self):
        battle = deploying()
        before, trial = battle.view(REFEREE), battle.copy(0, Dice("y"))
        trial.play_out()
        self.assertTrue(all(unit.x for unit in trial.view(0).units))
        self.assertEqual(battle.view(REFEREE), before)

    def test_a_battle_draws_itself_with_no_secret(self):
        battle = started("age-of-magic", methods={"terrain": "none"})
        battle.answer(0, battle.suggest(battle.prompt(0)))
        svg = battle._repr_svg_()
        self.assertEqual(ElementTree.fromstring(svg).tag, "{http://www.w3.org/2000/svg}svg")
        self.assertEqual(svg, battle.map(SPECTATOR))
        self.assertNotEqual(svg, battle.map(0))


class Hosting(Case):
    def test_the_host_supplies_each_stage(self):
        battle, field = Battle(small_scenario(preset="kings-of-war")), warprep.Field()
        field.add_piece("rocks", 36, 24)
        battle.set_advantage(1, 2.5, 2)
        battle.set_field(field)
        battle.place("Red Spears", 10, 5, 90)
        battle.place_in_area("B1", 0, "right")
        self.raised(warprep.IllegalError, battle.place, "A2", 36, 24)
        view = battle.view(SPECTATOR)
        self.assertEqual((view.scouting.leader, view.scouting.margin), (1, 2.5))
        self.assertIs(view.pieces[0].class_, warprep.TerrainClass.BLOCKING)
        self.assertEqual((view.unit("A1").x, view.unit("A1").facing), (10, 90))
        self.assertEqual((view.unit("B1").area, view.unit("B1").area_side), ("right", 0))

    def test_turns_are_announced(self):
        battle = played(small_scenario(preset="realm-of-chaos"), Dice("x"))
        battle.begin_turn(1)
        self.assertEqual(battle.view(0).turns, (0, 1))

    def test_losses_go_on_to_the_next_battle(self):
        battle = started("ages-of-conflict")
        battle.modify("A1", "hand", 9, warprep.Duration.TURN)
        battle.charge("A1", "B1", retreat_blocked=True)
        self.assertEqual([choice.id for choice in battle.prompt(1).refused][:1], ["flee"])
        battle.answer(1, battle.prompt(1).pick("stand"))
        battle.fight("A1", 1, initiative=1)
        battle.play_out()
        battle.disengage("A1")
        left = battle.view(0).unit("B1").companies
        self.assertLess(left, 6)
        self.assertEqual(battle.army(1).unit("Blue Spears")["melee.companies"], left)


class ByMail(Case):
    def test_orders_are_used_unless_cancelled(self):
        battle = deploying()
        battle.order(0, warprep.Place("A1", 10, 5))
        battle.cancel_orders(0)
        battle.order(0, warprep.Place("A1", 20, 5))
        battle.delegate(1)
        self.assertEqual(battle.view(1).unit("A1").x, 20)
        battle.delegate(1, None)
        self.assertEqual(battle.view(1).delegated, ((), ()))

    @needs_json
    def test_a_loaded_battle_gives_its_scenario_and_its_dice(self):
        dice = Dice("campaign")
        battle = Battle(small_scenario(preset="kings-of-war"), dice)
        battle.start()
        loaded = Battle.load(battle.save())
        self.assertEqual(loaded.scenario().army(1).name, "Blue")
        restored = Dice.from_state(loaded.dice().state)
        self.assertEqual(restored.roll_many(6, 20), dice.roll_many(6, 20))

    def test_the_referee_undoes_and_a_side_concedes(self):
        battle = deploying()
        battle.play_out()
        battle.force_undo(4, warprep.UndoMode.FRESH_DICE)
        self.assertEqual({unit.x for unit in battle.view(0).units}, {None})
        battle.concede(1)
        self.assertEqual((battle.view(0).conceded, battle.prompt()), (1, None))

    @needs_json
    def test_a_client_plays_from_json_alone(self):
        for path in SCENARIOS:
            battle = Battle(Scenario.read(path), Dice("x"))
            battle.start()
            for prompt in battle.prompts():
                view = View.from_json(battle.view(prompt.side).to_json())
                answer = battle.suggest(view.prompts[0])
                view.check(answer)
                self.assertEqual(Answer.from_dict(answer.to_dict()), answer)
                battle.answer(prompt.side, Answer.from_json(answer.to_json()))
            view = pickle.loads(pickle.dumps(battle.view(0)))
            self.assertEqual(view, played(Scenario.read(path), Dice("x")).view(0))
            self.assertEqual(view._repr_svg_(), battle.map(0))

    @needs_json
    def test_every_form_of_answer_crosses_the_wire(self):
        address = {"side": 1, "prompt": 7}
        for answer, fields in [
            (warprep.Pick("north", **address), {"choice": "north"}),
            (warprep.Assign({"A1": "left"}, **address), {"values": {"A1": "left"}}),
            (warprep.Place("A3", 3, 4.5, **address), {"item": "A3", "x": 3, "y": 4.5, "facing": 0}),
            (warprep.Withhold("A3", **address), {"item": "A3", "withhold": True}),
            (warprep.Pass(**address), {"pass": True}),
            (warprep.Throw((3, 6), **address), {"dice": [3, 6]}),
            (warprep.Say("bruyère", **address), {"text": "bruyère"}),
        ]:
            self.assertEqual(answer.to_dict(), address | fields)
            self.assertEqual(Answer.from_json(answer.to_json()), answer)
        self.raised(warprep.Error, Answer.from_json, '{"side": 0, "prompt": 1, "choise": "x"}')

    @needs_json
    def test_a_client_learns_why_a_spot_is_illegal(self):
        view = deploying().view(1)
        self.raised(warprep.IllegalError, view.check, view.prompts[0].place("B1", 36, 24))

    @needs_json
    def test_a_saved_battle_goes_on_the_same(self):
        battle, path = started("kings-of-war"), self.folder() / "record.json"
        path.write_bytes(battle.save())
        battle.play_out()
        loaded = Battle.load(path)
        loaded.play_out()
        self.assertEqual(loaded.view(REFEREE), battle.view(REFEREE))
        self.raised(warprep.FormatError, Battle.load, battle.save()[:-20])

    @needs_json
    def test_a_record_of_host_dice_goes_on_with_new_ones(self):
        source = Dice("x")
        battle = started("kings-of-war", Dice.host(source.roll))
        loaded = Battle.load(battle.save(), Dice.host(source.roll))
        loaded.play_out()
        seeded = played(small_scenario(preset="kings-of-war"), Dice("x"))
        self.assertEqual(loaded.report(0), seeded.report(0))

    @needs_json
    def test_fair_dice_are_verified(self):
        battle = started("kings-of-war", Dice.fair())
        commitment = battle.view(0).dice.commitment
        for side, phrase in enumerate(("heather", "bruyère")):
            battle.answer(side, battle.prompt(side).say(phrase))
        battle.play_out()
        self.assertEqual(warprep.verify(battle.save(), commitment).phrases, ("heather", "bruyère"))
        self.raised(warprep.MismatchError, warprep.verify, battle.save(), "0" * len(commitment))
