"""We accept a mutated text just where Python's parser does, and read the same values."""

import itertools
import json
import math
import random
import subprocess
import sys
import unittest

REPRINT = sys.argv.pop(1)
REFUSED = object()
SAMPLES = [
    '{"name":"X","commander":{"tactics":2.5,"iq":-3},"units":[{"movement":7,"defence":4}]}',
    "[0,-0,1,-5,10,2.25,-0.5,1e5,1E-5,2e+3,-1.5e-2,123456789012345678901234567890]",
    r'{"1":"2.5 \" -3 \\","\u00e9":[true,false,null,{},[]],"é":"\ud83c\udfb2\n"} ',
    "-12.5e1",
]
PIECES = [*'0159--++..eE,,:[]{}"\\ \t\n\f/u', "true", "null", "NaN", "Infinity", "é", "\\u0000"]


def refuse(_):
    raise ValueError


def finite(text):
    return float(text) if math.isfinite(float(text)) else refuse(text)


def members(pairs):
    return tuple(pairs) if len(dict(pairs)) == len(pairs) else refuse(pairs)


def check_texts(value):
    if isinstance(value, str) and b"\0" in value.encode():
        refuse(value)
    if isinstance(value, (list, tuple)):
        for item in value:
            check_texts(item)


def parse(text):
    """Like ours, it refuses a repeated key, a NUL, half a surrogate pair and a huge number."""
    try:
        value = json.loads(
            text,
            parse_int=finite,
            parse_float=finite,
            parse_constant=refuse,
            object_pairs_hook=members,
        )
        check_texts(value)
    except ValueError:
        return REFUSED
    return value


def mutate(dice):
    text = dice.choice(SAMPLES)
    for _ in range(dice.randint(1, 3)):
        at = dice.randint(0, len(text))
        added = "".join(dice.choices(PIECES, k=dice.randint(0, 2)))
        text = text[:at] + added + text[at + dice.randint(0, 2) :]
    return text


class Agreement(unittest.TestCase):
    def agree(self, texts):
        typed = "".join(text + "\0" for text in texts).encode()
        lines = subprocess.check_output([REPRINT], input=typed).decode().split("\n")[:-1]
        self.assertEqual(len(lines), len(texts))
        for text, line in zip(texts, lines):
            self.assertEqual(REFUSED if line[0] == "!" else parse(line), parse(text), text)
        self.assertGreater(sum(line[0] != "!" for line in lines), len(texts) / 100)
        self.assertGreater(sum(line[0] == "!" for line in lines), len(texts) / 100)

    def test_mutated_texts(self):
        dice = random.Random(1)
        self.agree([mutate(dice) for _ in range(30000)])

    def test_every_short_run_of_a_numbers_characters(self):
        runs = (itertools.product("05-+.e", repeat=length) for length in range(1, 7))
        self.agree([f"[{''.join(run)},3]" for run in itertools.chain(*runs)])


if __name__ == "__main__":
    unittest.main()
