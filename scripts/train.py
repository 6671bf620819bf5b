"""Trains the expert from nothing by self-play, fits the coach to it, and writes the weights file.

With --against, it trains a best response to that bot instead, from the expert's weights, and says
how much it wins. A run that is stopped goes on from its checkpoint.
"""

import argparse
import csv
import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from rich.progress import track
from self_play import (
    DECISION,
    LONGEST_ROUND,
    NOTES,
    SECRETS,
    advantages,
    first_strengths,
    play_game,
)
from torch import Tensor, nn

from thirtyone import Rules
from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.bots.expert import SHARPNESS
from thirtyone.bots.features import FEATURES, OPTIONS
from thirtyone.bots.habit import Habit, plain_worth
from thirtyone.bots.network import WEIGHT_SCALE, WEIGHTS, Array, read_arrays, write_arrays
from thirtyone.bots.standing import STRENGTH_SHAPE
from thirtyone.bots.styles import COUNTER, EASY, MEDIUM, greedy, promise, rising
from thirtyone.engine import rules as house
from thirtyone.sim import shapes
from thirtyone.sim.games import CompiledGames
from thirtyone.sim.lookups import Player, Trainee, Whimsical, expert_networks

STEPS = 4000
"""Each plays `BATCH` decisions, and learns from every one once."""
BATCH, MINIBATCH = 32_768, 4096
RATE, CLIP, GAE_LAMBDA = 0.003, 0.2, 0.6
ENTROPY_BONUS = (0.045, 0.007)
AVERAGING = 0.995
"""The weights that are kept are a running average over the steps."""
STEPS_TO_A_CHECKPOINT = 250
RESPONSE_RATE, RESPONSE_ENTROPY_BONUS = 0.001, (0.015, 0.003)

TABLE_SIZES = {2: 64, 3: 9, 4: 22, 5: 2, 6: 1, 8: 1.4, 10: 0.45, 14: 0.15}
"""Shares of the games. A big table makes many more decisions than a small one."""
USUAL_RULES_SHARE, RULE_CHANGE_SHARE = 0.7, 0.3
SELF_PLAY_SHARE = 0.55

COACH_POSITIONS, COACH_EPOCHS, COACH_MINIBATCH, COACH_RATE = 1_500_000, 6, 2048, 0.002
COACH_SELF_PLAY_SHARE, PLAY_OUT_SHARE = 0.75, 0.3
DIFFERENCE_WEIGHT = 4.0
"""An error in the gap between two moves counts this much more than one that they share."""

PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
"""Half the bits are twice as quick where the processor has them, and far slower elsewhere."""

LEARNER, FROZEN = Trainee(0), Trainee(1)
PROBE = Path(__file__).parent.parent / "tests/bots/trained.npz"


def layers(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(inputs, hidden),
        nn.ReLU(),
        nn.Linear(hidden, hidden),
        nn.ReLU(),
        nn.Linear(hidden, outputs),
    )


def matrices(network: nn.Sequential) -> list[np.ndarray]:
    """A row for each input, and then the biases."""
    return [torch.cat([each.weight.T, each.bias[None]]).detach().numpy() for each in network[::2]]


def compiled(network: nn.Sequential, sharpness: float, *others: Any) -> Any:
    records = np.zeros(1, shapes.NETWORK)
    records["first"], records["second"], records["last"] = matrices(network)
    records["sharpness"] = sharpness
    return np.concatenate([records, *others], dtype=shapes.NETWORK)


# Who it plays


def some_habit(dice: Random) -> Player:
    first, rise = dice.randint(17, 30), dice.choice([0, 0, 10, 15, 20])
    knocks = rising([(first, rise, dice.randint(max(first, 26), 30))])
    margin = dice.choice([0, 0, 10, 20, 30])
    worth = dice.choice([plain_worth, plain_worth, promise])
    habit = Habit(knocks, worth, margin, margin // 2, alert=margin > 0)
    return Whimsical(habit, dice.choice([0, 0, 0, 1, 2, 7]))


OTHERS = [some_habit(Random(number)) for number in range(120)]
OTHERS += [*[greedy()] * 40, *[MEDIUM, COUNTER] * 35, *[EASY] * 8, create("random")]


def some_rules(dice: Random, players: int) -> Rules:
    if dice.random() < USUAL_RULES_SHARE:
        return Rules()
    changed = [name for name in house.CHOICES if dice.random() < RULE_CHANGE_SHARE]
    rules = Rules(**{name: dice.choice(house.CHOICES[name]) for name in changed})
    return replace(rules, decks=None) if players > 10 else rules


def tables(dice: Random, self_play_share: float) -> Iterator[tuple[list[Player], Rules]]:
    """Itself, or people as they often are: simple players, of one kind or of several."""
    while True:
        [players] = dice.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
        if dice.random() < self_play_share:
            rest = [LEARNER] * (players - 1)
        elif dice.random() < 0.7:
            rest = [dice.choice(OTHERS)] * (players - 1)
        else:
            rest = dice.choices([*OTHERS, *[LEARNER] * 80], k=players - 1)
        yield [LEARNER, *rest], some_rules(dice, players)


def play(
    lineups: Iterator[Any],
    dice: Random,
    networks: Any,
    notes: Any,
    decisions: Any,
    play_outs: float = 0.0,
) -> Any:
    """Whole games, until `decisions` is nearly full. Seeds have the top bit set, and benchmarks' don't."""
    notes["count"], matches = 0, np.zeros(2, shapes.MATCH)
    while notes["count"] < len(decisions) - 2 * LONGEST_ROUND:
        games = CompiledGames(*next(lineups), 2**63 + dice.getrandbits(63), networks)
        matches[0] = games.set_up(range(1))
        play_game(matches, games.tables, games.bots, networks, notes, decisions, play_outs)
    return decisions[: notes["count"]]


def column(decisions: Any, name: str) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(decisions[name]))


# The policy


def run(network: nn.Module, inputs: Tensor) -> Tensor:
    """In the precision of the inputs."""
    with torch.autocast("cpu", enabled=inputs.dtype == torch.bfloat16):
        return network(inputs).float()


def learn_from(
    decisions: Any, policy: nn.Module, critic: nn.Module, optimisers: list[Any], bonus: float
) -> None:
    """One pass of proximal policy optimisation."""
    seen = torch.from_numpy(decisions["seen"]).to(PRECISION)
    shares, choices = column(decisions, "shares"), column(decisions, "choice").long()[:, None]
    with torch.no_grad():
        values = torch.cat([run(critic, part)[:, 0] for part in seen.split(MINIBATCH)])
    advantage = torch.zeros_like(values)
    advantages(decisions, values.numpy(), GAE_LAMBDA, advantage.numpy())
    targets, advantage = values + advantage, advantage / advantage.std()
    barred, before = -1e4 * (shares == 0), shares.gather(1, choices)[:, 0]
    for rows in torch.randperm(len(seen)).chunk(BATCH // MINIBATCH):
        inputs, ahead = seen.index_select(0, rows), advantage[rows]
        # A choice to a row, as PyTorch is slow along a short last axis.
        outputs = run(policy, inputs[:, :FEATURES]) + barred.index_select(0, rows)
        logs = outputs.T.contiguous().log_softmax(0).clamp(min=-30)
        ratio = logs.gather(0, choices[rows].T)[0].exp() / before[rows]
        gain = torch.min(ratio * ahead, ratio.clamp(1 - CLIP, 1 + CLIP) * ahead)
        entropy = -(logs.exp() * logs).sum(0)
        error = (run(critic, inputs)[:, 0] - targets[rows]).square()
        (error - gain - bonus * entropy).mean().backward()
        for optimiser in optimisers:
            optimiser.step()
            optimiser.zero_grad()


def optimisers_for(policy: nn.Sequential, critic: nn.Sequential) -> list[Any]:
    """Muon for the policy's two big matrices, where it learns far faster, and Adam for the rest."""
    big = [policy[0].weight, policy[2].weight]
    rest = [p for p in (*policy.parameters(), *critic.parameters()) if all(p is not b for b in big)]
    muon = torch.optim.Muon(big, weight_decay=0.01, momentum=0.9, adjust_lr_fn="match_rms_adamw")
    return [muon, torch.optim.Adam(rest, fused=True)]


def share_won(
    network: nn.Sequential, other: Player, players: int, games: int, frozen: list[Any]
) -> Tally:
    seats = [LEARNER, *[other] * (players - 1)]
    match = CompiledGames(seats, Rules(), 1, compiled(network, SHARPNESS, *frozen)).play(
        range(games)
    )
    return Tally((int(match["wins"][0]), games - int(match["wins"][0])))


def train_policy(options: argparse.Namespace, notes: Any) -> nn.Sequential:
    policy, critic = layers(FEATURES, shapes.HIDDEN, OPTIONS), layers(FEATURES + SECRETS, 64, 1)
    rate, bonuses, frozen = RATE, ENTROPY_BONUS, []
    yardsticks = {"greedy": (greedy(), 2), "counter": (COUNTER, 2), "counter of 4": (COUNTER, 4)}
    if options.against:
        rate, bonuses, frozen = RESPONSE_RATE, RESPONSE_ENTROPY_BONUS, [expert_networks()]
        yardsticks = {options.against: (opponent(options.against), 2)}
        take_up_expert(policy, notes)
    average = deepcopy(policy)
    muon, adam = optimisers = optimisers_for(policy, critic)
    parts = {"policy": policy, "critic": critic, "average": average, "muon": muon, "adam": adam}
    checkpoint, first = options.folder / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        first, notes["strengths"] = saved["step"], saved["strengths"].numpy()
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    buffers, other_core = np.zeros((2, BATCH + 2 * LONGEST_ROUND), DECISION), ThreadPoolExecutor(1)

    def start_playing(step: int) -> Any:
        dice = Random(f"{options.seed} {step}")
        lineups = (
            duels(opponent(options.against)) if options.against else tables(dice, SELF_PLAY_SHARE)
        )
        networks = compiled(policy, 1, *frozen)
        return other_core.submit(play, lineups, dice, networks, notes, buffers[step % 2])

    playing = start_playing(first)
    for step in track(range(first, options.steps), "Playing and learning"):
        played, done = playing.result(), step / options.steps
        strengths, playing = torch.tensor(notes["strengths"]), start_playing(step + 1)
        torch.manual_seed(Random(f"{options.seed} {step} order").getrandbits(63))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(step / 20, 1) * (1.02 - done)
        learn_from(
            played, policy, critic, optimisers, bonuses[0] * (bonuses[1] / bonuses[0]) ** done
        )
        with torch.no_grad():
            for kept, latest in zip(average.parameters(), policy.parameters(), strict=True):
                kept.lerp_(latest, max(1 - AVERAGING, 10 / (step + 10)))
        if (step + 1) % STEPS_TO_A_CHECKPOINT == 0:
            shares = [
                share_won(average, *against, 3000, frozen).share(0)
                for against in yardsticks.values()
            ]
            with (options.folder / "curve.csv").open("a", newline="") as curve:
                header = [["decisions", *yardsticks]] * (curve.tell() == 0)
                csv.writer(curve).writerows([*header, [(step + 1) * BATCH, *np.round(shares, 4)]])
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save(
                state | {"step": step + 1, "strengths": strengths}, checkpoint.with_suffix(".new")
            )
            checkpoint.with_suffix(".new").replace(checkpoint)
    playing.result()
    return average


# A best response


def opponent(name: str) -> Player:
    return FROZEN if name == "expert" else create(name)


def duels(other: Player) -> Iterator[tuple[list[Player], Rules]]:
    while True:
        yield [LEARNER, other], Rules()


def take_up_expert(policy: nn.Sequential, notes: Any) -> None:
    arrays = {
        name: torch.tensor(a.numbers).reshape(a.shape) / WEIGHT_SCALE
        for name, a in read_arrays().items()
    }
    for number, layer in enumerate(policy[::2]):
        matrix = arrays[f"policy.{number}"]
        layer.weight.data, layer.bias.data = matrix[:-1].T.contiguous(), matrix[-1].clone()
    notes["strengths"] = arrays["strengths"].flatten().numpy()


# The coach


def train_coach(policy: nn.Sequential, notes: Any, seed: int) -> nn.Sequential:
    """For each choice: the winning chance that it gains, in pennies, and the log odds of paying."""
    dice, networks, parts = Random(f"{seed} coach"), compiled(policy, SHARPNESS), []
    torch.manual_seed(seed)
    lineups, decisions = (
        tables(dice, COACH_SELF_PLAY_SHARE),
        np.zeros(BATCH + 2 * LONGEST_ROUND, DECISION),
    )
    for _ in track(range(COACH_POSITIONS // BATCH), "Playing every move out"):
        parts.append(play(lineups, dice, networks, notes, decisions, PLAY_OUT_SHARE).copy())
    positions = np.concatenate(parts)
    seen, shares, gains, pays = (
        column(positions, name) for name in ("seen", "shares", "gains", "pays")
    )
    coach = deepcopy(policy)
    coach[-1] = nn.Linear(shapes.HIDDEN, 2 * OPTIONS)
    nn.init.zeros_(coach[-1].weight)
    optimiser = torch.optim.AdamW(coach.parameters(), weight_decay=0.1, fused=True)
    batches = [
        rows
        for _ in range(COACH_EPOCHS)
        for rows in torch.randperm(len(seen)).split(COACH_MINIBATCH)
    ]
    for step, rows in enumerate(track(batches, "Fitting the coach")):
        legal = (shares[rows] > 0).float()
        said_gains, said_pays = coach(seen[rows, :FEATURES]).chunk(2, 1)
        errors = (said_gains - gains[rows]) * legal
        common = errors.sum(1, keepdim=True) / legal.sum(1, keepdim=True)
        paying = nn.functional.binary_cross_entropy_with_logits(
            said_pays, pays[rows], reduction="none"
        )
        loss = common.square() + DIFFERENCE_WEIGHT * (errors - common).square() + 2 * paying
        optimiser.param_groups[0]["lr"] = (
            COACH_RATE * math.cos(math.pi / 2 * step / len(batches)) ** 2
        )
        optimiser.zero_grad()
        (loss * legal).mean().backward()
        optimiser.step()
    return coach


def write_weights(networks: dict[str, nn.Sequential], notes: Any) -> None:
    named = {
        f"{name}.{n}": m for name, net in networks.items() for n, m in enumerate(matrices(net))
    }
    named["strengths"] = notes["strengths"].reshape(STRENGTH_SHAPE)
    whole = {name: np.rint(WEIGHT_SCALE * values).astype(int) for name, values in named.items()}
    write_arrays(
        WEIGHTS, {name: Array([*w.shape], w.ravel().tolist()) for name, w in whole.items()}
    )


def write_probe(networks: dict[str, nn.Sequential], notes: Any) -> None:
    """Some positions as training saw them, for the test that holds play to training."""
    dice, decisions = Random(0), np.zeros(BATCH, DECISION)
    played = play(
        tables(dice, SELF_PLAY_SHARE), dice, compiled(networks["policy"], 1), notes, decisions
    )
    seen = column(played, "seen")[::400, :FEATURES]
    outputs = {name: network(seen).detach().numpy() for name, network in networks.items()}
    np.savez_compressed(PROBE, features=seen.numpy(), **outputs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--against", metavar="BOT")
    parser.add_argument("--folder", type=Path, help="for the checkpoint and the learning curve")
    options = parser.parse_args()
    options.folder = options.folder or Path(
        "training", f"{options.against or 'self'}-{options.seed}"
    )
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    notes = shapes.new(NOTES)
    notes["strengths"] = first_strengths()
    policy = train_policy(options, notes)
    if options.against:
        tally = share_won(policy, opponent(options.against), 2, 100_000, [expert_networks()])
        low, high = tally.interval(0)
        print(
            f"The best response wins {tally.share(0):.1%} ±{50 * (high - low):.1f} against {options.against}."
        )
    else:
        networks = {"policy": policy, "coach": train_coach(policy, notes, options.seed)}
        write_weights(networks, notes)
        write_probe(networks, notes)


if __name__ == "__main__":
    main()
