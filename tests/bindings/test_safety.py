"""No mistake in Python reaches C as a wrong value or a dead address."""

import copy
import gc
import pickle
import signal
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import warprep
from support import Case, played, small_army, small_scenario
from warprep import REFEREE, Battle, ClosedError, Dice


class Arguments(Case):
    def test_integers_do_not_wrap(self):
        dice = Dice("x")
        battalion = warprep.Battalion(companies=2**32 + 6, hand=3, defence=6, command=2)
        for name, attempt in [
            ("sides", lambda: dice.roll(2**32 + 6)),
            ("sides", lambda: dice.roll(-(2**32) + 6)),
            ("count", lambda: dice.roll_many(6, -1)),
            ("stream", lambda: Dice("x", stream=2**64)),
            ("stream", lambda: Dice("x", stream=-1)),
            ("faces", lambda: Dice.scripted([1, 2**32 + 1])),
            ("companies", lambda: warprep.Melee(battalion, battalion).odds()),
            ("face", lambda: Dice.host(lambda sides: 2**32 + 1).roll()),
        ]:
            with self.subTest(name):
                self.assertIn(name, str(self.raised(OverflowError, attempt)))

    def test_the_largest_integers_arrive_whole(self):
        self.assertEqual(Dice("x", stream=2**64 - 1).state.stream, 2**64 - 1)
        self.raised(warprep.ArgumentError, Dice("x").roll, 2**31 - 1)

    def test_a_nul_does_not_cut_a_text(self):
        army = warprep.Army("Clans")
        self.raised(ValueError, army.add_unit, "Spears\0 and more")
        self.raised(ValueError, army.__getitem__, "name\0.x")
        self.raised(ValueError, Dice("x").roll_notation, "2d6\0+1")
        self.assertEqual(len(army), 0)

    def test_a_seed_may_hold_a_nul(self):
        self.assertEqual(Dice("a\0b").state.seed_hex, "610062")

    def test_a_hosts_own_values_arrive_as_they_are(self):
        own = {"scars": ["eye", "a, b"], "paid": True, "kit": {"rope": [1]}, "xp": 3, "a.b": "7"}
        army = warprep.Army("Clans", extra=own)
        unit = army.add_unit("Spears", extra=own, profile={"melee": 4})
        unit["extra.kills"] = []
        self.assertEqual((army["extra"], unit["extra"]), (own, {**own, "kills": []}))
        self.assertIs(unit["extra.paid"], True)
        self.assertEqual(unit["profile"], {"melee": 4})

    def test_half_a_surrogate_is_refused(self):
        self.raised(UnicodeEncodeError, warprep.Army, "\ud800")

    def test_wrong_types_are_refused(self):
        army, dice = small_army("Red"), Dice("x")
        for attempt in [
            lambda: dice.roll(6.0),
            lambda: dice.roll("6"),
            lambda: Dice(7),
            lambda: Dice.host(6),
            lambda: warprep.Army(b"Clans"),
            lambda: warprep.Army.read(0),
            lambda: warprep.Field("72", 48),
            lambda: warprep.scouting_factor(dice),
            lambda: warprep.scouting_factor(army._address),
            lambda: warprep.Scenario("scenario.json"),
            lambda: Battle(small_scenario(preset="kings-of-war"), "a seed"),
            lambda: Battle(small_scenario(preset="kings-of-war")).answer(0, "north"),
        ]:
            with self.subTest(line=attempt.__code__.co_firstlineno):
                self.raised(TypeError, attempt)

    def test_none_is_refused_by_the_library(self):
        self.raised(warprep.ArgumentError, warprep.scouting_factor, None)


class Lifetimes(Case):
    def handles(self):
        scenario = small_scenario(preset="kings-of-war")
        return [
            (Dice("x"), lambda dice: dice.roll()),
            (warprep.Rules(), lambda rules: warprep.contest_odds(3, 3, rules=rules)),
            (small_army("Red"), lambda army: army.units),
            (warprep.Field(), lambda field: field.to_dict()),
            (Battle(scenario), lambda battle: battle.prompt()),
            (scenario, Battle),
        ]

    def test_use_after_close_raises(self):
        for handle, use in self.handles():
            with self.subTest(type(handle).__name__):
                with handle:
                    use(handle)
                handle.close()
                self.assertTrue(handle.closed)
                self.assertIn(type(handle).__name__, repr(handle))
                self.raised(ClosedError, use, handle)

    def test_each_is_freed_once_whether_closed_or_dropped(self):
        for closing in (False, True):
            dice = Dice("x")
            free = dice._free = mock.Mock(wraps=dice._free)
            address = dice._address
            if closing:
                dice.close()
            del dice
            free.assert_called_once_with(address)

    def test_no_copy_shares_an_address(self):
        for handle in (Dice("x"), Battle(small_scenario(preset="kings-of-war"))):
            for duplicate in (copy.copy, copy.deepcopy, pickle.dumps):
                self.raised(TypeError, duplicate, handle)

    def test_what_a_battle_gave_outlives_it(self):
        with Battle(small_scenario(preset="kings-of-war"), Dice("x")) as battle:
            battle.start()
            prompt, events, army = battle.prompt(), battle.events(0), battle.army(1)
        self.assertEqual((prompt.shape, events[0].type, army.name), ("place", "stage", "Blue"))

    def test_a_battle_keeps_its_callback_alive_and_no_longer(self):
        def roll(sides, source=Dice("x")):  # noqa: B008
            return source.roll(sides)

        alive = weakref.ref(roll)
        scenario = small_scenario(preset="kings-of-war")
        with Dice.host(roll) as dice:
            battle = Battle(scenario, dice)
        del roll, dice
        gc.collect()
        battle.start()
        battle.play_out()
        self.assertEqual(battle.report(0), played(scenario, Dice("x")).report(0))
        del battle
        gc.collect()
        self.assertIsNone(alive())


class Callbacks(Case):
    def test_an_exception_comes_through_and_loses_no_die(self):
        for failure in (KeyError("no such die"), KeyboardInterrupt()):
            dice = Dice.host(mock.Mock(side_effect=[1, 2, failure, 3, 4]))
            self.assertIs(self.raised(type(failure), dice.roll_many, 6, 3), failure)
            self.assertEqual(dice.roll_many(6, 4), [1, 2, 3, 4])

    def test_a_battle_goes_on_after_an_exception(self):
        scenario, source = small_scenario(preset="kings-of-war"), Dice("x")
        roll = mock.Mock(side_effect=ConnectionError("the dice server is down"))
        battle = Battle(scenario, Dice.host(roll))
        self.raised(ConnectionError, battle.start)
        roll.side_effect = source.roll
        battle.start()
        battle.play_out()
        self.assertEqual(battle.report(0), played(scenario, Dice("x")).report(0))

    def test_a_wrong_face_is_refused(self):
        self.raised(warprep.DiceError, Dice.host(lambda sides: sides + 1).roll)
        self.raised(TypeError, Dice.host(lambda sides: None).roll)

    def test_a_callback_cannot_touch_what_is_rolling(self):
        roll = mock.Mock()
        dice = Dice.host(roll)
        battle = Battle(small_scenario(preset="kings-of-war"), dice)
        for meddle in (battle.close, dice.close, dice.roll, battle.prompt):
            roll.side_effect = lambda sides, meddle=meddle: meddle()
            self.assertIn("callback", str(self.raised(RuntimeError, battle.start)))
        self.assertFalse(battle.closed or dice.closed)


class Interrupts(Case):
    def test_a_battle_can_be_used_wherever_ctrl_c_struck(self):
        before = signal.signal(signal.SIGALRM, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGALRM, before)
        battle = Battle(small_scenario(preset="kings-of-war"), Dice("x"))
        kept = []  # as a notebook keeps the last traceback, with all that its frames hold
        gc.collect()  # since Python ignores an interrupt that strikes in a finaliser
        for attempt in range(1000):
            try:
                signal.setitimer(signal.ITIMER_REAL, (1 + attempt % 250) / 1e6)
                for _ in range(10**5):
                    battle.prompt()
            except KeyboardInterrupt as interrupt:
                kept.append(interrupt)
        self.assertEqual(len(kept), 1000)
        battle.start()
        self.assertIsNotNone(battle.prompt())


class Threads(Case):
    def test_close_waits_for_a_call_on_another_thread(self):
        rolling, finish = threading.Event(), threading.Event()

        def roll(sides):
            rolling.set()
            finish.wait()
            return 4

        dice = Dice.host(roll)
        with ThreadPoolExecutor(2) as pool:
            face = pool.submit(dice.roll)
            rolling.wait()
            closing = pool.submit(dice.close)
            try:
                self.raised(TimeoutError, closing.result, timeout=0.1)
            finally:
                finish.set()
        self.assertEqual((face.result(), dice.closed), (4, True))

    def test_threads_that_share_dice_lose_and_repeat_none(self):
        dice = Dice("x")
        with ThreadPoolExecutor(4) as pool:
            handfuls = list(pool.map(dice.roll_bytes, [6] * 40, [50_000] * 40))
        alone = Dice("x")
        self.assertCountEqual(handfuls, [alone.roll_bytes(6, 50_000) for _ in range(40)])

    def test_one_thread_can_watch_what_another_plays(self):
        battle = Battle(small_scenario(preset="kings-of-war"), Dice("x"))
        battle.start()
        with ThreadPoolExecutor(1) as pool:
            playing, seen = pool.submit(battle.play_out), []
            while not playing.done():
                self.assertLess(len(seen), 5000, "the watcher keeps the player out")
                seen.append(battle.report(REFEREE))
            playing.result()
        self.assertTrue(all(map(battle.report(REFEREE).startswith, seen)))
