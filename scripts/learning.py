"""What the three training programs share: networks, their files, and learning by PPO."""

import csv
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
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
from thirtyone.bots.expert import SHARPNESS
from thirtyone.bots.features import FEATURES, OPTIONS
from thirtyone.bots.network import WEIGHT_SCALE, Array, read_arrays, write_arrays
from thirtyone.bots.standing import STRENGTH_SHAPE
from thirtyone.sim import shapes
from thirtyone.sim.games import CompiledGames
from thirtyone.sim.lookups import Player, Trainee, expert_networks
from thirtyone.sim.shapes import Record

BATCH, MINIBATCH = 32_768, 4096
CLIP, GAE_LAMBDA = 0.2, 0.6
AVERAGING = 0.995
"""The weights that are kept are a running average over the steps."""
STEPS_TO_A_CHECKPOINT = 250
LARGEST_WEIGHT = (2**15 - 1) / WEIGHT_SCALE
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
"""Half the bits are twice as quick where the processor has them, and far slower elsewhere."""

LEARNER = Trainee(0)
Records = NDArray[np.void]
Lineups = Iterator[tuple[list[Player], Rules]]


@dataclass(frozen=True)
class Course:
    """All that differs from one training to another."""

    folder: Path
    seed: int
    steps: int
    """Each plays `BATCH` decisions, and learns from every one once."""
    rate: float
    entropy_bonus: tuple[float, float]
    """At the start and at the end."""
    lineups: Callable[[Random], Lineups]
    yardsticks: Mapping[str, tuple[Player, int]]
    """An opponent and a table size, for each curve that is kept."""
    start: Path | None = None
    rivals: tuple[Path, ...] = ()
    """Files of weights. The first plays as `Trainee(1)`."""


def begin(seed: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)


def layers(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(inputs, hidden),
        nn.ReLU(inplace=True),
        nn.Linear(hidden, hidden),
        nn.ReLU(inplace=True),
        nn.Linear(hidden, outputs),
    )


def matrices(network: nn.Sequential) -> list[NDArray[np.float32]]:
    """A row for each input, and then the biases."""
    return [torch.cat([each.weight.T, each.bias[None]]).detach().numpy() for each in network[::2]]


def compiled(network: nn.Sequential, sharpness: float, rivals: tuple[Path, ...] = ()) -> Records:
    records = np.zeros(1, shapes.NETWORK)
    records["first"], records["second"], records["last"] = matrices(network)
    records["sharpness"] = sharpness
    return np.concatenate([records, *map(expert_networks, rivals)], dtype=shapes.NETWORK)


def read_policy(file: Path | None) -> tuple[nn.Sequential, Record]:
    """With the table of standings that goes with it. With no file, both are new."""
    policy, notes = layers(FEATURES, shapes.HIDDEN, OPTIONS), shapes.new(NOTES)
    notes["strengths"] = first_strengths()
    if file:
        arrays = {
            name: torch.tensor(a.numbers).reshape(a.shape) / WEIGHT_SCALE
            for name, a in read_arrays(file).items()
        }
        for number, layer in enumerate(policy[::2]):
            matrix = arrays[f"policy.{number}"]
            layer.weight.data, layer.bias.data = matrix[:-1].T.contiguous(), matrix[-1].clone()
        notes["strengths"] = arrays["strengths"].flatten().numpy()
    return policy, notes


def fitted_to_a_file(network: nn.Sequential) -> list[NDArray[np.float32]]:
    """A unit whose weights have grown too large is scaled down, and the next layer makes up for it."""
    found = matrices(network)
    for into, out_of in pairwise(found):
        excess = np.maximum(abs(into).max(0) / LARGEST_WEIGHT, 1)
        into /= excess
        out_of[:-1] *= excess[:, None]
    return found


def write_weights(file: Path, networks: dict[str, nn.Sequential], notes: Record) -> None:
    named = {
        f"{name}.{number}": matrix
        for name, network in networks.items()
        for number, matrix in enumerate(fitted_to_a_file(network))
    }
    named["strengths"] = notes["strengths"].reshape(STRENGTH_SHAPE)
    whole = {name: np.rint(WEIGHT_SCALE * values).astype(int) for name, values in named.items()}
    write_arrays(file, {name: Array([*w.shape], w.ravel().tolist()) for name, w in whole.items()})


def play(
    lineups: Lineups,
    dice: Random,
    networks: Records,
    notes: Record,
    decisions: Records,
    play_outs: tuple[float, float] = (0.0, 0.0),
) -> Records:
    """Whole games, until `decisions` is nearly full. Seeds have the top bit set, and benchmarks' don't.

    `play_outs` has the two shares that `play_game` takes.
    """
    notes["count"], matches = 0, np.zeros(2, shapes.MATCH)
    while notes["count"] < len(decisions) - 2 * LONGEST_ROUND:
        games = CompiledGames(*next(lineups), 2**63 + dice.getrandbits(63), networks)
        matches[0] = games.set_up(range(1))
        play_game(matches, games.tables, games.bots, games.networks, notes, decisions, *play_outs)
    return decisions[: notes["count"]]


def column(decisions: Records, name: str) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(decisions[name]))


def run(network: nn.Module, inputs: Tensor) -> Tensor:
    """In the precision of the inputs."""
    with torch.autocast("cpu", enabled=inputs.dtype == torch.bfloat16):
        return network(inputs).float()


def learn_from(
    decisions: Records,
    policy: nn.Module,
    critic: nn.Module,
    optimisers: list[torch.optim.Optimizer],
    bonus: float,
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


def optimisers_for(policy: nn.Sequential, critic: nn.Sequential) -> list[torch.optim.Optimizer]:
    """Muon for the policy's two big matrices, where it learns far faster, and Adam for the rest."""
    big = [policy[0].weight, policy[2].weight]
    rest = [p for p in (*policy.parameters(), *critic.parameters()) if all(p is not b for b in big)]
    muon = torch.optim.Muon(big, weight_decay=0.01, momentum=0.9, adjust_lr_fn="match_rms_adamw")
    return [muon, torch.optim.Adam(rest, fused=True)]


def share_won(
    network: nn.Sequential, other: Player, players: int, games: int, rivals: tuple[Path, ...]
) -> Tally:
    seats = [LEARNER, *[other] * (players - 1)]
    match = CompiledGames(seats, Rules(), 1, compiled(network, SHARPNESS, rivals)).play(
        range(games)
    )
    return Tally((int(match["wins"][0]), games - int(match["wins"][0])))


def report(network: nn.Sequential, name: str, other: Player, rivals: tuple[Path, ...]) -> None:
    tally = share_won(network, other, 2, 100_000, rivals)
    low, high = tally.interval(0)
    print(f"It wins {tally.share(0):.1%} ±{50 * (high - low):.1f} of duels against {name}.")


def train(course: Course) -> nn.Sequential:
    """It leaves `policy.weights` in the course's folder, and goes on from a checkpoint there."""
    begin(course.seed)
    course.folder.mkdir(parents=True, exist_ok=True)
    (policy, notes), critic = read_policy(course.start), layers(FEATURES + SECRETS, 64, 1)
    average = deepcopy(policy)
    muon, adam = optimisers = optimisers_for(policy, critic)
    parts = {"policy": policy, "critic": critic, "average": average, "muon": muon, "adam": adam}
    checkpoint, first = course.folder / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        first, notes["strengths"] = saved["step"], saved["strengths"].numpy()
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    buffers, other_core = np.zeros((2, BATCH + 2 * LONGEST_ROUND), DECISION), ThreadPoolExecutor(1)

    def start_playing(step: int) -> Future[Records]:
        dice = Random(f"{course.seed} {step}")
        lineups, networks = course.lineups(dice), compiled(policy, 1, course.rivals)
        return other_core.submit(play, lineups, dice, networks, notes, buffers[step % 2])

    playing, bonuses = start_playing(first), course.entropy_bonus
    for step in track(range(first, course.steps), "Playing and learning"):
        played, done = playing.result(), step / course.steps
        strengths, playing = torch.tensor(notes["strengths"]), start_playing(step + 1)
        torch.manual_seed(Random(f"{course.seed} {step} order").getrandbits(63))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = course.rate * min(step / 20, 1) * (1.02 - done)
        learn_from(
            played, policy, critic, optimisers, bonuses[0] * (bonuses[1] / bonuses[0]) ** done
        )
        with torch.no_grad():
            for kept, latest in zip(average.parameters(), policy.parameters(), strict=True):
                kept.lerp_(latest, max(1 - AVERAGING, 10 / (step + 10)))
        if (step + 1) % STEPS_TO_A_CHECKPOINT == 0:
            shares = [
                share_won(average, *against, 3000, course.rivals).share(0)
                for against in course.yardsticks.values()
            ]
            with (course.folder / "curve.csv").open("a", newline="") as curve:
                header = [["decisions", *course.yardsticks]] * (curve.tell() == 0)
                csv.writer(curve).writerows([*header, [(step + 1) * BATCH, *np.round(shares, 4)]])
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save(
                state | {"step": step + 1, "strengths": strengths}, checkpoint.with_suffix(".new")
            )
            checkpoint.with_suffix(".new").replace(checkpoint)
    playing.result()
    write_weights(course.folder / "policy.weights", {"policy": average}, notes)
    return average
