"""Dice of every kind."""

import hashlib
import signal

import warprep
from support import Case
from warprep import Dice


class Rolling(Case):
    def test_every_way_of_rolling_gives_the_same_dice(self):
        dice = Dice("bruyère")
        singly = [dice.roll(10) for _ in range(50)]
        self.assertEqual(Dice("bruyère".encode()).roll_many(10, 50), singly)
        self.assertEqual(list(Dice("bruyère").roll_bytes(10, 50)), singly)
        self.assertEqual(list(Dice("bruyère").roll_notation("50d10").dice), singly)
        self.assertNotEqual(Dice("bruyère", stream=1).roll_many(10, 50), singly)
        self.assertEqual(dice.roll_many(10, 0), [])

    def test_the_systems_dice_tell_their_seed(self):
        dice = Dice()
        again = Dice(bytes.fromhex(dice.state.seed_hex))
        self.assertEqual(dice.roll_many(6, 30), again.roll_many(6, 30))
        self.assertNotEqual(Dice().state.seed_hex, dice.state.seed_hex)

    def test_a_copy_shows_the_same_faces_and_shares_nothing(self):
        for dice in (Dice("a", stream=3), Dice.scripted([1, 2, 3, 4, 5, 6] * 5)):
            dice.roll()
            copy = dice.copy()
            self.assertEqual(dice.roll_many(6, 20), copy.roll_many(6, 20))
        self.raised(warprep.StateError, Dice.fair().copy)

    def test_an_interrupt_fails_the_roll_and_makes_up_no_die(self):
        before = signal.signal(signal.SIGALRM, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGALRM, before)
        for attempt in range(40):
            armed = []

            def roll(sides, armed=armed, delay=0.001 + attempt / 1e5):
                if not armed:
                    armed.append(True)  # first, since a busy machine can use up the delay at once
                    signal.setitimer(signal.ITIMER_REAL, delay)
                return 4

            dice = Dice.host(roll)
            self.raised(KeyboardInterrupt, dice.roll_bytes, 6, 10**6)
            self.assertEqual(set(dice.roll_many(6, 3000)), {4})

    def test_an_empty_seed_is_a_seed(self):
        self.assertEqual(Dice("").roll_many(6, 30), Dice(b"").roll_many(6, 30))
        self.raised(ValueError, Dice, stream=3)

    def test_a_script_runs_out_and_is_refilled(self):
        dice = Dice.scripted(face for face in (4, 3))
        roll = dice.roll_notation("2D+1")
        self.assertEqual((roll.sides, roll.dice, roll.modifier, roll.total), (6, (4, 3), 1, 8))
        self.raised(warprep.DiceError, dice.roll)
        dice.extend([7, 2])
        self.raised(warprep.DiceError, dice.roll)
        self.assertEqual(dice.state.left, (7, 2))
        dice.clear()
        self.assertEqual(dice.state.left, ())

    def test_real_and_fair_dice_need_a_battle(self):
        secret = hashlib.sha256(b"secret").digest()
        for dice, kind in [(Dice.physical(), "physical"), (Dice.fair(secret), "fair")]:
            self.assertEqual(dice.state.kind, kind)
            self.raised(warprep.StateError, dice.roll)
        self.raised(warprep.Error, Dice.fair, b"")
