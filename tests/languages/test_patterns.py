import importlib
import pickle
import pkgutil
import re

import engine
from engine.languages.patterns import lazy_pattern


def test_a_lazy_pattern_acts_as_a_compiled_one():
    pattern = lazy_pattern(r"(?P<number>\d+)a", re.IGNORECASE)
    assert pickle.loads(pickle.dumps(pattern)).sub("x", "12A") == "x"
    assert pattern.search("Art. 12A")["number"] == "12"
    assert pattern.groupindex == {"number": 1}


def test_every_modules_patterns_compile():
    modules = [importlib.import_module(found.name) for found in pkgutil.walk_packages(engine.__path__, "engine.")]
    patterns = [value for module in modules for value in vars(module).values() if type(value) is type(lazy_pattern(""))]
    assert len(patterns) > 100
    assert all(pattern.groups >= 0 for pattern in patterns)
