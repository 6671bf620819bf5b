"""How often the expert would be asked whether it means a move. The limits were chosen on seeds under 100."""

from collections import Counter

from thirtyone import Game
from thirtyone.bots import create
from thirtyone.coach.slips import slips

SIZES = (2, 3, 4, 5, 6, 10)
SEEDS = range(1000, 1600)


def main() -> None:
    made, asked = Counter[str](), Counter[str]()
    for seed in SEEDS:
        game = Game([f"P{seat}" for seat in range(SIZES[seed % len(SIZES)])], seed=seed)
        expert = create("expert", seed)
        while game.winner is None:
            if game.turn is None:
                game.deal()
                continue
            view = game.view(game.turn)
            move = expert(view)
            made[move.split()[0]] += 1
            asked[move.split()[0]] += move in slips(view)
            game.play(move)
    for kind in ("knock", "discard"):
        print(f"{asked[kind]} of {made[kind]:,} {kind}s: {asked[kind] / made[kind]:.3%}")


if __name__ == "__main__":
    main()
