"""The schema describes all that the library gives and takes, and nothing else."""

import copy
import doctest
import json
import re
import unittest
import warnings

import closed_schema
import emitted
import warprep
from closed_schema import DEFINITIONS, cases
from emitted import CATALOGUE, DATA, METHODS, ROOT
from jsonschema import Draft202012Validator
from validators import CLOSED, SCHEMA, closed_faults, installed_faults

EVENT_TYPES = {name for name, _ in cases(DEFINITIONS["event"])}
SOURCES = "".join(path.read_text("utf-8") for path in sorted((ROOT / "lib").rglob("*.[ch]")))


def shape(value):
    """What is left of a value without its numbers, its ids and its sentences."""
    if isinstance(value, dict):
        return frozenset((key, shape(each)) for key, each in value.items())
    if isinstance(value, list):
        return min(len(value), 3), frozenset(map(shape, value))
    return value if isinstance(value, str) and re.fullmatch("[a-z_]+", value) else type(value)


class Emitted(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", warprep.ArmyWarning)
            cls.all = list(emitted.everything())
        cls.seen = list({(name, shape(value)): (name, value) for name, value in cls.all}.values())
        # One of each definition, and of each of its cases.
        cls.examples = {
            (name, value.get(closed_schema.TAGS.get(name))): value for name, value in cls.seen
        }

    def test_the_schema_lacks_no_field_and_no_word(self):
        faults = {fault for name, value in self.seen for fault in closed_faults(name, value)}
        self.assertEqual(sorted(faults), [])

    def test_the_installed_form_takes_it_too(self):
        for (name, _), value in self.examples.items():
            self.assertEqual(installed_faults(name, value), [], name)

    def test_every_type_of_event_is_met(self):
        met = {kind for name, kind in self.examples if name == "event"}
        self.assertEqual(EVENT_TYPES - met, set())

    def test_every_question_and_every_step_is_met(self):
        asked = {value["question"] for name, value in self.seen if name == "prompt"}
        self.assertEqual(asked, set(CLOSED["question"]["enum"]))
        records = (value for name, value in self.seen if name == "record")
        taken = {step["do"] for record in records for step in record["steps"]}
        self.assertEqual(taken, {step["name"] for step in CATALOGUE["steps"]})

    def test_every_call_that_gives_a_tree_has_a_definition_that_is_met(self):
        header = (ROOT / "include" / "warprep.h").read_text("utf-8")
        calls = set(re.findall(r"WP_API wp_status (\w+)\([^)]*wp_data \*\*", header))
        any_tree = {"wp_data_new", "wp_data_read_json", "wp_data_copy", "wp_army_get"}
        calls -= any_tree | {"wp_counts_add"}
        met = " ".join(DEFINITIONS[name]["description"] for name, _ in self.examples)
        self.assertEqual(calls - set(re.findall(r"\w+", met)), set())

    def test_what_a_later_release_adds_is_allowed_only_when_installed(self):
        view, event = self.examples["view", None], self.examples["event", "charge"]
        deep = copy.deepcopy(view)
        deep["units"][0]["morale"] = 3
        for name, value in [
            ("view", deep),
            ("event", {**event, "weather": "rain"}),
            ("event", {**event, "type": "eclipse"}),
            ("prompt", {**self.examples["prompt", "pick"], "question": "parley"}),
        ]:
            self.assertEqual(installed_faults(name, value), [])
            self.assertNotEqual(closed_faults(name, value), [])

    def test_a_wrong_value_is_refused_when_installed(self):
        event, prompt = self.examples["event", "charge"], self.examples["prompt", "pick"]
        for name, value in [
            ("event", {**event, "files": "3"}),
            ("event", {**event, "type": "roll_off"}),
            ("prompt", {**prompt, "choices": [{"id": "a"}]}),
            ("step", {"do": "losses", "unit": "A1", "company": 1}),
            ("answer", {"chioce": "north"}),
        ]:
            self.assertNotEqual(installed_faults(name, value), [], value)

    def test_pythons_events_have_their_types_fields(self):
        for name, value in self.seen:
            if name == "event":
                event = warprep.Event.from_dict(value)
                words = re.findall("[A-Z][a-z]*", type(event).__name__)
                self.assertEqual("_".join(words).lower(), f"{value['type']}_event")


class Written(unittest.TestCase):
    maxDiff = None

    def test_it_is_a_schema(self):
        Draft202012Validator.check_schema(SCHEMA)
        self.assertEqual(doctest.testmod(closed_schema).failed, 0)

    def test_every_field_has_a_description_and_a_name_that_the_library_knows(self):
        words = set(re.findall(r"[$\w]+", SOURCES))
        for name, definition in CLOSED.items():
            self.assertTrue(definition["description"], name)
            for key, field in definition.get("properties", {}).items():
                self.assertTrue(field.get("description"), f"{name}.{key}")
                self.assertTrue(key in words, f"{name}.{key}")

    def test_every_type_of_event_in_the_sources_is_there(self):
        told = re.findall(r'wpi_tell(?:_privately)?\(\s*[\w>.-]+,\s*([^,]*"\w+"),', SOURCES)
        types = set(re.findall(r'"(\w+)"', " ".join(told)))
        self.assertGreater(len(types), 60)
        self.assertEqual(types - EVENT_TYPES, set())

    def test_its_steps_and_its_words_are_the_catalogues(self):
        own = {name: set(closed_schema.fields(case)) for name, case in cases(DEFINITIONS["step"])}
        self.assertEqual(own, {step["name"]: set(step["keys"]) for step in CATALOGUE["steps"]})
        methods = CLOSED["methods"]["properties"]
        self.assertEqual({stage: field["enum"] for stage, field in methods.items()}, METHODS)
        for words, listed in [
            (CLOSED["scenario"]["properties"]["preset"], CATALOGUE["presets"]),
            (CLOSED["stage"], CATALOGUE["stages"]),
            (CLOSED["player"], CATALOGUE["players"]),
        ]:
            self.assertEqual(words["enum"], [each["name"] for each in listed])
        self.assertEqual(CLOSED["victory"]["enum"], CATALOGUE["victories"])
        self.assertEqual(CLOSED["layout"]["enum"], CATALOGUE["layouts"])


class Files(unittest.TestCase):
    def test_the_samples_are_valid_for_an_editor(self):
        for path in DATA.glob("*.json"):
            self.assertEqual(installed_faults(None, json.loads(path.read_bytes())), [], path.name)

    def test_a_file_may_name_the_schema(self):
        army = {"$schema": "warprep.schema.json", "name": "A", "units": [{"name": "B"}]}
        scenario = {"$schema": "warprep.schema.json", "armies": [army, {"file": "b.rosz"}]}
        self.assertEqual(installed_faults(None, army) + installed_faults(None, scenario), [])
        self.assertEqual(emitted.scenario_of(scenario).army_path(1), "b.rosz")

    def test_a_slip_is_refused(self):
        for value in (
            {"name": "A", "hoem": "hills"},
            {"name": "A", "units": [{"name": "B", "melee": {"hnad": 3}}]},
            {"armies": ["a.json", "b.json"], "methods": {"terrain": "drafts"}},
        ):
            self.assertNotEqual(installed_faults(None, value), [], value)

    def test_an_armys_ranges_are_the_librarys(self):
        def ranges(name, wrap):
            for key, field in CLOSED[name]["properties"].items():
                inner = closed_schema.name_of(field)
                if "properties" in CLOSED.get(inner, {}):
                    yield from ranges(inner, lambda value, key=key: wrap({key: value}))
                elif "maximum" in field:
                    low, high = field["minimum"], field["maximum"]
                    for number in (low - 1, low, high, high + 1):
                        yield wrap({key: number}), low <= number <= high

        tried = [*ranges("army", lambda keys: {"name": "A", **keys})]
        tried += ranges("army_unit", lambda keys: {"name": "A", "units": [{"name": "B", **keys}]})
        self.assertGreater(len(tried), 100)
        for army, legal in tried:
            with self.subTest(army):
                if legal:
                    warprep.Army.read(json.dumps(army).encode())
                else:
                    self.assertRaises(warprep.Error, warprep.Army.read, json.dumps(army).encode())
