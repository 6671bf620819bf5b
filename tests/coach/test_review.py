import base64
import json
import re

import numpy as np
import pytest

from tests.command import assert_refused, thirtyone
from tests.games import knock_and_show, pass_turns, play_out, stacked, table_of
from tests.staging import TOKENS, game_at, table_around
from thirtyone import Game, record
from thirtyone.bots import create
from thirtyone.coach.luck import luck_in
from thirtyone.coach.puzzles import find_puzzle
from thirtyone.coach.retelling import moments
from thirtyone.coach.review import review, review_in_steps
from thirtyone.coach.steps import finish
from thirtyone.record.marks import mark


def blunder(drawn="2D", other="9D 8D 2H"):
    """Ann passes up a 31, and then throws her ace."""
    game = stacked("AS KS 4H", other, upcard="QS", stock=drawn)
    for move in ("draw", "discard AS", "knock", "take", "discard 4H"):
        game.play(move)
    return game


def mistakes(game, seat=0):
    return review(game, [seat]).players[0].mistakes


def test_mistakes_are_found_and_ranked_by_cost():
    found = mistakes(blunder())
    assert {mistake.played for mistake in found} == {"draw", "discard AS"}
    assert found[0].cost > found[1].cost > 0


def test_a_move_that_trails_by_a_hair_is_no_mistake():
    game = play_out(table_of(4, seed=1), [create("medium")] * 4)
    found = [mistake for player in review(game).players for mistake in player.mistakes]
    assert min(mistake.pennies_lost for mistake in found) >= 0.1


def test_a_decision_is_judged_the_same_however_the_cards_fell():
    games = (blunder(), blunder("9S", "AH KH 9H"))
    one, other = (
        [mistake for mistake in mistakes(game) if mistake.played == "draw"] for game in games
    )
    assert one == other
    assert str(one[0].reason) == "Take the queen of spades. It makes 31!"


def test_a_move_made_for_a_person_is_neither_their_decision_nor_their_mistake():
    game = blunder()
    game.deal(hands=["AS KS 4H", "9D 8D 2H"], upcard="QS")
    knock_and_show(game)
    own = [number for number, (then, _) in enumerate(moments(game)) if then.turn == 0]
    [player] = finish(review_in_steps(game, [0], not_yours=set(own) - {1})).players
    assert player.decisions == 1
    assert [mistake.played for mistake in player.mistakes] == ["discard AS"]


def test_a_round_in_play_is_left_out():
    game = blunder()
    whole = review(game)
    game.deal(hands=["2C 3D 4H", "5C 6D 7H"], upcard="AC")
    pass_turns(game, 2)
    assert review(game) == whole


def test_a_game_is_gone_through_as_it_was_seen_even_past_a_reshuffle():
    game, seen = table_of(10, seed=1), []
    game.deal()
    while game.turn is not None:
        view = game.view(game.turn)
        seen.append((view, f"discard {view.hand[3]}" if view.hand[3:] else "draw"))
        game.play(seen[-1][1])
    assert "reshuffle" in [event.action for event in game.view(None).history]
    assert [(then.view(then.turn), move) for then, move in moments(game)] == seen


def test_levels_are_ranked_from_their_moves_and_the_expert_makes_next_to_no_mistakes():
    bots = [create(level, 1) for level in ("easy", "medium", "expert")]
    reviews = [review(play_out(table_of(3, seed=seed), bots)) for seed in range(3)]
    easy, medium, expert = (
        np.mean([one.players[seat].error_rate for one in reviews]) for seat in range(3)
    )
    assert easy > medium > expert
    assert expert < 0.15


def test_luck_sums_to_zero_at_the_table_and_averages_zero_for_a_poor_player():
    bots = [create("easy"), create("medium")]
    lucks = []
    for seed in range(150):
        ours, theirs = finish(luck_in(play_out(table_of(2, seed=seed), bots)))
        assert ours == pytest.approx(-theirs, abs=1e-3)
        lucks.append(ours)
    assert abs(np.mean(lucks)) < 0.06 < np.std(lucks)


def test_a_dealt_31_is_good_luck():
    game = stacked("AS KS QS", "5C 3D 4H")
    assert review(game).players[0].luck > 0.05


def test_the_command(tmp_path):
    path = tmp_path / "game.txt"
    record.save(blunder(), path)
    assert "Better: Take the queen of spades" in thirtyone("review", path).stdout
    assert [
        p["seat"]
        for p in json.loads(thirtyone("review", path, "--seat", 1, "--json").stdout)["players"]
    ] == [1]
    assert_refused(thirtyone("review", path, "--seat", 2), "0 to 1")


def test_json_keeps_its_released_keys_and_leaves_out_marked_moves(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(record.dumps(blunder()) + mark([0]), encoding="utf-8")
    whole = json.loads(thirtyone("review", path, "--json").stdout)
    player, [retold] = whole["players"][0], whole["rounds"]
    [mistake] = player["mistakes"]
    for part, keys in (
        (whole, "names winner chances players rounds"),
        (player, "seat summary luck cost error_rate decisions mistakes inaccuracies kinds"),
        (mistake["moves"][0], "move name risk win as_good"),
        (retold, "hands upcard turns verdict"),
        (retold["turns"][0], "seat action got threw hand"),
        (retold["turns"][1], "seat action got threw"),
    ):
        assert set(part) == set(keys.split())
    assert (mistake["played_name"], mistake["hand"][0]) == ("Discard the ace of spades", "AS")


def test_the_server_gives_out_only_finished_games_to_their_table_and_limits_uploads(serve):
    server = serve(
        table_around(game_at("end", ["Ann", "Bo"])),
        table_around(game_at("turn", ["Ann", "Bo"]), "CCCCCC"),
    )

    def ask(code, token):
        return server.ask("record", token, code=code, game=1)[1]

    def review(text):
        return server.ask("review", record=base64.b64encode(text.encode()).decode(), seat=0)[1]

    assert record.loads(ask("BBBBBB", TOKENS[0])["record"]).winner is not None
    assert "not been played to its end" in ask("CCCCCC", TOKENS[0])
    assert "Only those who played" in ask("BBBBBB", TOKENS[1])
    assert "too large" in review("#" * 300_001)
    assert "Line 1" in review("hello")
    crowd = table_of(21, seed=1)
    crowd.deal()
    knock_and_show(crowd)
    assert "too large to review" in review(record.dumps(crowd))


def test_the_command_leads_with_the_people_and_its_json_keeps_the_seats_order(tmp_path):
    game, path = Game(["Pip", "Ann"], seed=1), tmp_path / "game.txt"
    record.save(play_out(game, [create("easy")] * 2), path)
    assert re.findall(r"^(\w+) (?:played|made)", thirtyone("review", path).stdout, re.M) == [
        "Ann",
        "Pip",
    ]
    players = json.loads(thirtyone("review", path, "--json").stdout)["players"]
    assert [player["seat"] for player in players] == [0, 1]


@pytest.mark.parametrize("seed", range(8))
def test_a_puzzle_has_one_clearly_best_move_which_medium_misses(seed):
    position = finish(find_puzzle(seed)).position
    best, *others = position.moves
    assert position.played != best.move
    assert all(other.win < best.win and not other.as_good for other in others)
