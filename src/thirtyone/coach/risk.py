from thirtyone.engine import Move, View


def corrected_risk(risk: float, view: View, move: Move) -> float:
    return risk
