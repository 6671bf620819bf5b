from thirtyone import View, score
from thirtyone.bots import best_discard, lap


def play(view: View) -> str:
    if len(view.hand) == 4:
        return best_discard(view)
    a, b, c = view.hand
    if "knock" in view.legal_moves and score(view.hand) >= min(22 + lap(view), 29):
        return "knock"
    gain = max(score([view.upcard, *kept]) for kept in ([a, b], [a, c], [b, c])) - score(view.hand)
    return "take" if gain >= 3 or "draw" not in view.legal_moves else "draw"
