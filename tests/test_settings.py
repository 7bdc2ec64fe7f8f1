import pytest

from engine.errors import LexmapError
from engine.settings import Settings


def test_values_are_read_as_people_type_them():
    typed = Settings().changed({"Tau1": " 0,05", "flat": "40 × 10", "segment-size": "4000", "error": "QE"})
    assert typed == Settings(tau1=0.05, flat="40x10", segment_size=4000)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"tau1": 0}, "from 0.0001 to 1"),
        ({"tau1": "nan"}, "a number"),
        ({"seed": 1.5}, "whole number"),
        ({"flat": "4000x1000"}, "2500 units"),
        ({"error": "rms"}, "qe, mqe"),
        ({"tau3": 1}, "no setting"),
        ({"preset": "best"}, "no preset"),
    ],
)
def test_a_bad_value_names_the_remedy(changes, message):
    with pytest.raises(LexmapError, match=message):
        Settings().changed(changes)


def test_a_tau_does_not_carry_over_to_the_other_error_measure():
    assert Settings(tau1=0.02).changed({"error": "mqe"}).tau1 is None
    assert Settings(tau1=0.02).changed({"preset": "paper", "tau1": 0.9}).taus(1000)[0] == 0.9


def test_a_stage_depends_only_on_its_own_and_earlier_settings():
    assert Settings(tau1=0.1, labeller="literal").through("vectors") == Settings().through("vectors")
    assert Settings(segment_size=500).through("vectors") != Settings().through("vectors")
