from games.lexicon.english.sounds import Unit
from tools.lexicon import inputs, lists
from tools.lexicon.alignment import align
from tools.lexicon.homophones import american, british, sound_alikes


def never(_word):
    return False


def test_the_data_file_was_built_from_todays_inputs():
    assert not inputs.is_stale(), "run scripts/build-lexicon"


def test_a_new_list_makes_the_data_file_stale(tmp_path, monkeypatch):
    before = inputs.hash_of(inputs.input_files())
    for path in inputs.CARDS_FOLDER.iterdir():
        (tmp_path / path.name).write_text(path.read_text("utf-8") + "\n# edited", "utf-8")
    monkeypatch.setattr(inputs, "CARDS_FOLDER", tmp_path)
    assert inputs.hash_of(inputs.input_files()) != before
    assert inputs.is_stale()


def test_the_card_lists_have_no_faults():
    assert lists.read_lists(never, never).problems == []


def test_faults_in_lists_are_named_and_left_out(tmp_path, monkeypatch):
    (tmp_path / "birds.txt").write_text(
        "@include fish, nothing\n[1 noun]\nrobin\nshit\ntit: a bird"
    )
    (tmp_path / "fish.txt").write_text("@include birds")
    monkeypatch.setattr(lists, "CARDS_FOLDER", tmp_path)
    found = lists.read_lists(never, never)
    assert [word.spellings for word in found.with_included("birds")] == [("robin",)]
    assert {
        "birds.txt:4: 'shit' is a blocked word",
        "birds.txt:5: 'tit' is a blocked word",
        "birds.txt: cannot include 'fish'",
        "birds.txt: cannot include 'nothing'",
        "bugs.txt: missing",
    } <= set(found.problems)


def test_letters_are_lined_up_with_their_sounds():
    expected = [Unit("kn", "N"), Unit("i", "AY"), Unit("f", "F"), Unit("e", "")]
    assert align("knife", ["N", "AY1", "F"]) == expected


def test_some_homophones_are_only_british():
    spoken = {"saw": [("S", "AO1")], "sore": [("S", "AO1", "R")]}
    assert sound_alikes(spoken, american, str) == {}
    assert sound_alikes(spoken, british, str) == {"saw": ["sore"], "sore": ["saw"]}
