"""A bot that searches by playouts. It knows no rules, so it plays both games:

outcry arena "python3 search.py" steady --type for-sale --games 30
python3 search.py --against steady
"""

from math import sqrt
from statistics import fmean, stdev

from outcry import Action, Event, Game, SimGame, Simulator, run, seat_of

SAMPLES = 32
# Of each type of action. Bids are listed lowest first.
CANDIDATES = 8

simulator = Simulator()


def choose(game: Game, events: list[Event]) -> Action:
    # Whole games that fit what we have seen. Seeding them makes an arena series repeatable.
    seed = f"{game['id']} {game['seq']}"
    samples = simulator.sample(game, events, SAMPLES, opponents="steady", seed=seed)

    def leads(action: Action, games: list[SimGame]) -> list[float]:
        """How far ahead of the best rival we finish in each, if `steady` plays on from there."""
        me = seat_of(game)
        playouts = simulator.playouts(games, action, bots="steady")
        return [totals[me] - max(totals[:me] + totals[me + 1 :]) for _, totals in playouts]

    default = samples[0].ask("steady")
    baseline = leads(default, samples)

    def gain(action: Action) -> float:
        """Over the default, on the same samples, less a standard error so as not to chase luck."""
        gains = [new - old for new, old in zip(leads(action, samples), baseline, strict=True)]
        return fmean(gains) - stdev(gains) / sqrt(SAMPLES)

    by_type: dict[str, list[Action]] = {}
    for action in samples[0].actions():
        by_type.setdefault(action["type"], []).append(action)
    candidates = [action for actions in by_type.values() for action in actions[:CANDIDATES]]
    return max([default, *candidates], key=lambda action: 0 if action == default else gain(action))


if __name__ == "__main__":
    run(choose)
