"""Plays both games through openapi-python-client's client, and prints what it decoded."""

import json
import sys
from typing import cast
from uuid import UUID

from outcry_api import AuthenticatedClient, Client, models
from outcry_api.api.lobby import create_game, list_games, list_rulesets
from outcry_api.api.play import act, get_game, list_events
from outcry_api.api.players import sign_up

Game = models.ForSaleGame | models.HighBidGame
Action = (
    models.BidAction
    | models.PassAction
    | models.SelectAction
    | models.SealedBidAction
    | models.SellAction
    | models.DoneAction
)
MOST_TO_BID = 2000


def move_for(prompt: models.PromptOrNull) -> Action:
    for legal in prompt.legal:
        match legal:
            case models.LegalBid() if legal.min_ <= MOST_TO_BID:
                return models.BidAction(type_="bid", amount=legal.min_)
            case models.LegalPass():
                return models.PassAction(type_="pass")
            case models.LegalSelect():
                return models.SelectAction(type_="select", card=legal.cards[0])
            case models.LegalSealedBid():
                return models.SealedBidAction(type_="sealedBid", amount=legal.min_)
            case models.LegalSell():
                return models.SellAction(type_="sell", card=legal.cards[0])
            case models.LegalDone():
                return models.DoneAction(type_="done")
    raise ValueError(f"No move for {prompt}")


def play(client: AuthenticatedClient, game_id: UUID) -> Game:
    while True:
        game = get_game.sync(game_id, client=client, wait=30)
        assert isinstance(game, Game), game
        if game.result:
            return game
        if game.you and game.you.prompt:
            action = move_for(game.you.prompt)
            action.prompt_id = game.you.prompt.id
            answer = act.sync(game_id, client=client, body=action)
            assert isinstance(answer, Game), answer


def main(url: str) -> None:
    # The generator asks for a signed-in client wherever a token is optional.
    anyone = cast(AuthenticatedClient, Client(url))
    me = sign_up.sync(client=anyone, body=models.NewPlayer(name="python"))
    assert isinstance(me, models.SignedIn), me
    client = AuthenticatedClient(url, me.token)

    bots = ["random", "steady"]
    requests: list[models.NewForSaleGame | models.NewHighBidGame] = [
        models.NewForSaleGame(type_="for-sale", seats=3, bots=bots, seed="generated"),
        models.NewHighBidGame(type_="high-bid", seats=3, bots=bots, seed="generated"),
    ]
    played = []
    for request in requests:
        created = create_game.sync(client=client, body=request)
        assert isinstance(created, Game), created
        game = play(client, created.id)
        events = list_events.sync(game.id, client=client, limit=1000)
        assert isinstance(events, models.EventList), events
        assert not any(isinstance(event, models.UnknownEvent) for event in events.items)
        problem = act.sync(game.id, client=client, body=models.PassAction(type_="pass"))
        assert isinstance(problem, models.Problem), problem
        played.append(
            {"game": game.to_dict(), "events": events.to_dict()["items"], "code": problem.code}
        )

    games = list_games.sync(client=client, mine=True)
    rulesets = list_rulesets.sync(client=client)
    assert isinstance(games, models.SummaryList), games
    assert isinstance(rulesets, models.RulesetList), rulesets
    lists = {"games": games.to_dict(), "rulesets": rulesets.to_dict()}
    json.dump({"token": me.token, "played": played, **lists}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
