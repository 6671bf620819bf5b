"""Learns to beat `hard` by proximal policy optimisation.

pip install ".[rl,train]"
python examples/learn.py [UPDATES]
thirtyone arena examples/learn.py hard
"""

import sys

import numpy as np
import torch
from torch.nn import Linear, ReLU, Sequential

from thirtyone.env import as_bot, vector_env

UPDATES, TABLES, STEPS, MODEL = 200, 1024, 16, "learned.pt"

torch.set_num_threads(1)
torch.manual_seed(1)
network = Sequential(Linear(248, 64), ReLU(), Linear(64, 64), ReLU(), Linear(64, 7 + 1))


def think(observations, masks):
    """The log of each action's chance, and the position's value."""
    outputs = network(torch.as_tensor(observations))
    return (outputs[..., :7] - 1e4 * ~torch.as_tensor(masks)).log_softmax(-1), outputs[..., 7]


def learn(updates: int) -> None:
    tables = vector_env(TABLES, ["hard"], autoreset_mode="SameStep")
    seen, big = tables.reset(seed=1)[0], [network[0].weight, network[2].weight]
    small = [network[0].bias, network[2].bias, *network[4].parameters()]
    optimisers = torch.optim.Muon(big, adjust_lr_fn="match_rms_adamw"), torch.optim.Adam(small)
    for left in np.linspace(1, 0, updates, endpoint=False):
        steps, ahead = [], 0
        with torch.no_grad():
            for _ in range(STEPS):
                logs, values = think(seen, masks := tables.action_masks())
                actions = logs.exp().multinomial(1)
                after, rewards, *_ = tables.step(actions[:, 0].numpy())
                pennies = torch.tensor(rewards).sign().float()  # Each round is learned by itself.
                steps.append([*map(torch.as_tensor, (seen, masks)), actions, logs, values, pennies])
                seen = after
            later = think(seen, tables.action_masks())[1]
        for step in reversed(steps):
            ahead = step[5] + (step[5] == 0) * (later + 0.6 * ahead) - step[4]
            later, step[5] = step[4], ahead
        batch = [torch.cat(column) for column in zip(*steps, strict=True)]
        for rows in torch.randperm(TABLES * STEPS).split(2048):
            observations, masks, actions, old, old_values, gains = (part[rows] for part in batch)
            logs, values = think(observations, masks)
            ratio = (logs - old).gather(1, actions)[:, 0].exp()
            gain = torch.min(ratio * gains, ratio.clamp(0.8, 1.2) * gains) / gains.std()
            entropy, error = -(logs.exp() * logs).sum(1), (values - old_values - gains) ** 2
            (error - gain - (0.01 + 0.04 * left) * entropy).mean().backward()
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = 0.005 * float(left)
                optimiser.step()
                optimiser.zero_grad()
    torch.save(network.state_dict(), MODEL)


if __name__ == "__main__":
    learn(int(sys.argv[1]) if sys.argv[1:] else UPDATES)
else:
    network.load_state_dict(torch.load(MODEL))
    play = as_bot(lambda observation, mask: think(observation, mask)[0].argmax())
