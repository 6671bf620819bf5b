"""Fits the coach to a policy, and writes both to `expert.weights` in a folder."""

import argparse
import math
import shutil
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import torch
from learning import (
    BATCH,
    Lineups,
    Records,
    begin,
    column,
    compiled,
    play,
    read_policy,
    write_weights,
)
from rich.progress import track
from self_play import DECISION, LONGEST_ROUND
from torch import nn
from train_expert import SELF_PLAY_SHARE, tables

from thirtyone.bots.expert import SHARPNESS
from thirtyone.bots.features import FEATURES, OPTIONS
from thirtyone.bots.network import WEIGHTS
from thirtyone.sim import shapes
from thirtyone.sim.shapes import Record

COACH_POSITIONS, COACH_EPOCHS, COACH_MINIBATCH, COACH_RATE = 2_400_000, 6, 2048, 0.002
COACH_SELF_PLAY_SHARE = 0.75
USUAL_PLAY_OUTS, TRIO_PLAY_OUTS = (0.3, 0.3), (0.004, 1.0)
"""The shares of the decisions that are played out: most of them, and those with three of a kind."""
TRIO_SHARE = 0.08
"""Three of a kind is too rare to be learned in passing, so this share of the positions seeks it."""
DIFFERENCE_WEIGHT = 4.0
"""An error in the gap between two moves counts this much more than one that they share."""
CARD_FEATURES, SCORE_LEFT = 15, 7
"""How many features each card has, and which is the score without it, as (tenths - 200) / 60."""
STEEPNESS = 24.0
PROBE = Path(__file__).parent.parent / "tests/bots/trained.npz"


def tables_with_trios(dice: Random) -> Lineups:
    """The same tables, under the house rules by which three of a kind counts."""
    for players, rules in tables(dice, COACH_SELF_PLAY_SHARE):
        worth, aces = dice.choice(
            [(30.5, False), (30.5, False), (30, False), (30.5, True), (30, True), (None, True)]
        )
        yield players, replace(rules, three_of_a_kind=worth, three_aces=aces)


def played_out(policy: nn.Sequential, notes: Record, seed: int, count: int) -> Records:
    dice, networks = Random(f"{seed} coach"), compiled(policy, SHARPNESS)
    decisions, batches = np.zeros(BATCH + 2 * LONGEST_ROUND, DECISION), max(count // BATCH, 1)
    of_trios = round(TRIO_SHARE * batches)
    sources = [(tables_with_trios(dice), TRIO_PLAY_OUTS)] * of_trios
    sources += [(tables(dice, COACH_SELF_PLAY_SHARE), USUAL_PLAY_OUTS)] * (batches - of_trios)
    return np.concatenate(
        [
            play(lineups, dice, networks, notes, decisions, shares).copy()
            for lineups, shares in track(sources, "Playing every move out")
        ]
    )


@torch.no_grad()
def notice_half_points(coach: nn.Sequential, seen: torch.Tensor) -> None:
    """Start the four least used units as ones that fire for 30.5, one for each card that may go.

    Half a point barely moves the features, but it decides whether three of a kind ties with a 30.
    Left to itself, the fit hardly tells the two apart.
    """
    first, second = coach[0], coach[2]
    use = first(seen).relu().std(0) * second.weight.norm(dim=0)
    for slot, unit in enumerate(use.argsort()[:4]):
        second.bias += second.weight[:, unit] * first(seen)[:, unit].relu().mean()
        second.weight[:, unit], first.weight[unit] = 0, 0
        first.weight[unit, CARD_FEATURES * slot + SCORE_LEFT] = STEEPNESS
        first.bias[unit] = -STEEPNESS * (300 - 200) / 60


def train_coach(policy: nn.Sequential, positions: Records) -> nn.Sequential:
    """For each choice: the winning chance that it gains, in pennies, and the log odds of paying."""
    seen, shares, gains, pays = (
        column(positions, name) for name in ("seen", "shares", "gains", "pays")
    )
    coach = deepcopy(policy)
    coach[-1] = nn.Linear(shapes.HIDDEN, 2 * OPTIONS)
    nn.init.zeros_(coach[-1].weight)
    notice_half_points(coach, seen[:BATCH, :FEATURES])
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


def write_probe(file: Path, networks: dict[str, nn.Sequential], notes: Record) -> None:
    """Some positions as training saw them, for the test that holds play to training."""
    dice, decisions = Random(0), np.zeros(BATCH, DECISION)
    played = play(
        tables(dice, SELF_PLAY_SHARE), dice, compiled(networks["policy"], 1), notes, decisions
    )
    seen = column(played, "seen")[::400, :FEATURES]
    outputs = {name: network(seen).detach().numpy() for name, network in networks.items()}
    np.savez_compressed(file, features=seen.numpy(), **outputs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", type=Path, help="a file of weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--positions", type=int, default=COACH_POSITIONS)
    parser.add_argument("--folder", type=Path, default=Path("training", "coach"))
    parser.add_argument(
        "--install",
        action="store_true",
        help="replace the shipped weights, and their test's positions",
    )
    options = parser.parse_args()
    begin(options.seed)
    policy, notes = read_policy(options.policy)
    positions = played_out(policy, notes, options.seed, options.positions)
    networks = {"policy": policy, "coach": train_coach(policy, positions)}
    options.folder.mkdir(parents=True, exist_ok=True)
    write_weights(options.folder / WEIGHTS.name, networks, notes)
    write_probe(options.folder / PROBE.name, networks, notes)
    for shipped in (WEIGHTS, PROBE) if options.install else ():
        shutil.copyfile(options.folder / shipped.name, shipped)
    print(f"Wrote {options.folder / WEIGHTS.name}.")


if __name__ == "__main__":
    main()
