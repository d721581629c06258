"""What the package asks of the library, and does not work out for itself."""

from unittest import mock

import warprep
from support import Case, played, small_army, small_scenario
from warprep._tree import Tree, value_of


class Asking(Case):
    def test_a_tree_is_built_without_json(self):
        value = {"a.b": [1.5, None, True, [], {}], '"]\\': {"": "é"}}
        with mock.patch("warprep._tree.reads_json", return_value=False):
            self.assertEqual(repr(value_of(Tree.of(value))), repr(value))

    def test_a_view_is_drawn_without_json(self):
        battle = played(small_scenario(preset="kings-of-war"), warprep.Dice("a"))
        with mock.patch("warprep._tree.reads_json", return_value=False):
            self.assertEqual(battle.view(0).map(), battle.map(0))

    def test_unit_strength_takes_what_the_rules_assume(self):
        army = small_army("Red")
        horde = army.add_unit("Mob", size="horde")
        self.assertEqual((army.strength(), army.strength(horde)), (9, 3))
        self.assertEqual(army.strength(rules=warprep.Rules({"strength.horde": 10})), 16)

    def test_lacking_values_are_estimated_with_a_warning(self):
        army = warprep.Army("Red")
        mob = army.add_unit("Mob", size="horde", melee={"hand": 1})
        with self.assertWarnsRegex(warprep.ArmyWarning, "estimated for 1 unit"):
            army.estimate()
        self.assertEqual((mob["melee.companies"], mob["melee.hand"]), (9, 1))

    def test_a_viewer_is_told_why_it_has_no_prompt(self):
        battle = warprep.Battle(small_scenario(preset="kings-of-war"), warprep.Dice("a"))

        def reason(viewer):
            return self.raised(warprep.StateError, battle.check_prompt, viewer).message

        self.assertEqual(reason(0), "no prompt is open")
        battle.start()
        side = battle.prompt().side
        battle.check_prompt(side)
        self.assertIn("other side", reason(1 - side))
        self.assertIn("spectator", reason(warprep.SPECTATOR))
        self.raised(warprep.ArgumentError, battle.check_prompt, 4)
