import pytest

from tests.games import play_out, stacked, table_of
from thirtyone.bots import create
from thirtyone.bots.cast import built_in_name, character_for, is_character


def choice(bot, hand, upcard="2C", drawn=None, **rules):
    game = stacked(hand, "3C 4D 5H", upcard=upcard, stock=drawn, **rules)
    if drawn:
        game.play("draw")
    return create(bot)(game.view(0))


@pytest.mark.parametrize(
    ("bot", "position", "move"),
    [
        ("greedy", {"hand": "KS 9S 6S"}, "knock"),
        ("greedy", {"hand": "KS QS 6S", "upcard": "AS"}, "knock"),
        ("greedy:27", {"hand": "KS 9S 6S"}, "draw"),
        ("greedy", {"hand": "KS 9S 6S", "first_lap_knock": False}, "draw"),
        ("greedy", {"hand": "KS 9S 6S", "opening_take": True}, "take"),
        ("greedy", {"hand": "KS 9S 5S", "upcard": "6S"}, "take"),
        ("greedy", {"hand": "KS 9S 2H", "upcard": "AD"}, "draw"),
        ("greedy", {"hand": "KS 9S 8H", "drawn": "7D"}, "discard 7D"),
        ("greedy", {"hand": "AS 9S KH", "drawn": "JD"}, "discard JD"),
        ("greedy", {"hand": "AS 9S JD", "drawn": "JH"}, "discard JD"),
        ("medium", {"hand": "KS QS 6S", "upcard": "AS"}, "take"),
        ("medium", {"hand": "KS 4S 3S", "upcard": "2S"}, "draw"),
        ("easy", {"hand": "KS QS 6S", "upcard": "AS"}, "take"),
        ("easy", {"hand": "KS 7S 2H", "upcard": "QD"}, "take"),
    ],
)
def test_a_bot_makes_its_move(bot, position, move):
    assert choice(bot, **position) == move


def test_random_picks_every_legal_move_and_repeats_with_its_seed():
    view = stacked("KS 9S 6S", "3C 4D 5H").view(0)
    one, two = create("random", seed=3), create("random", seed=3)
    picks = [one(view) for _ in range(30)]
    assert picks == [two(view) for _ in range(30)]
    assert set(picks) == set(view.legal_moves)


@pytest.mark.parametrize(("bot", "least", "most"), [("easy", 0.2, 0.3), ("medium", 0.53, 1)])
def test_strength_against_greedy(bot, least, most):
    bots = [create(bot), create("greedy")]
    wins = sum(play_out(table_of(2, seed=seed), bots).winner == 0 for seed in range(500))
    assert least <= wins / 500 <= most


@pytest.mark.parametrize("name", ["clever", "greedy:", "greedy:x", "easy:3", "", None])
def test_an_unknown_bot_is_refused(name):
    with pytest.raises(ValueError, match=r"no bot|score to knock at"):
        create(name)


def test_any_number_of_bots_get_names_of_their_own():
    names = ["bruno"]
    for _ in range(99):
        names.append(character_for("medium", names).name)
    assert names[1] == "Lily"
    assert len({name.casefold() for name in names}) == 100


def test_a_bot_never_wears_the_name_of_another_levels_character():
    names, faces = [], [0]
    for _ in range(6):
        name, face = character_for("expert", names, faces)
        names, faces = [*names, name], [*faces, face]
    assert names == ["Sage", "Shadow", "Frost", "Merlin", "Rusty", "Sage 2"]


def test_a_bot_of_no_level_goes_by_its_own_name():
    names = []
    for bot in ("duelist", "duelist", "greedy:27", "random", " Hard"):
        names.append(built_in_name(bot, names))
    assert names == ["Duelist", "Duelist 2", "Greedy", "Random", "Ginger"]
    assert all(map(is_character, names))
