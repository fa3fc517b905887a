"""Plays one game: python3 examples/bot.py [for-sale|high-bid] [random|steady|expert|queue]"""
import json, os, re, secrets, sys, urllib.error, urllib.request

URL = os.environ.get("OUTCRY_URL", "http://127.0.0.1:3000").strip().rstrip("/")
token = re.sub("[^!-~]", "", os.environ.get("OUTCRY_TOKEN", ""))  # Without one, each run is a new player.

def choose(game):
    """The strategy: a Game that waits on you in, an action out."""
    legal = {entry["type"]: entry for entry in game["you"]["prompt"]["legal"]}
    state, limit = game["state"], 0
    if game["type"] == "for-sale":  # A round matters as much as its best and worst cards differ.
        spread, hand = state["table"][-1] - state["table"][0], sorted(state["mine"]["properties"])
        if "select" in legal:
            return {"type": "select", "card": hand[len(hand) * spread // 16000]}
        limit = spread * 200
    elif state["lot"]:  # A card is worth more, the fewer its set still lacks.
        name = state["lot"]["card"].rsplit("-", 1)[0]
        whole = next(s for s in game["options"]["catalogue"] if s["id"] == name)
        held = sum(card.startswith(name + "-") for card in state["mine"]["cards"])
        limit = whole["value"] // (len(whole["pieces"]) - held) ** 2 // 200 * 50
    if "sealedBid" in legal:  # The Buyer that comes with the card scores $500.
        return {"type": "sealedBid", "amount": min(limit + 400, legal["sealedBid"]["max"])}
    if "bid" in legal and legal["bid"]["min"] <= limit:
        return {"type": "bid", "amount": legal["bid"]["min"]}
    return {"type": next(kind for kind in ("pass", "callEnd", "done") if kind in legal)}

def call(path, body=None, method=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{URL}/v1{path}", data, headers, method=method)
    try:
        return json.load(urllib.request.urlopen(request, timeout=60))
    except urllib.error.HTTPError as error:
        if error.code != 409 or not path.endswith("/actions"):  # There, 409 is only "too late".
            sys.exit(f"{path} answered {error.code}: {error.read().decode()}")
    except OSError as error:
        sys.exit(f"Cannot reach {URL} ({error}). Run `npm start`, or set OUTCRY_URL.")

if __name__ == "__main__":
    kind, opponent = sys.argv[1:3] + ["for-sale", "random"][len(sys.argv) - 1:]
    token = token or call("/players", {"name": f"py-{secrets.token_hex(4)}", "kind": "bot"})["token"]
    table, game = {"type": kind, "seats": 3 if kind == "for-sale" else 2}, None
    if opponent == "queue":
        ticket = call("/queue", table)
        try:
            while ticket["status"] == "waiting":
                print(f"Waiting for a table of {table['seats']}...", flush=True)
                ticket = call(f"/queue/{ticket['id']}?wait=30")
        except KeyboardInterrupt:  # Leave, so that nobody is seated with a bot that has gone.
            ticket = call(f"/queue/{ticket['id']}", method="DELETE")
        game_id = ticket["gameId"] or sys.exit(f"No game: the ticket is '{ticket['status']}'.")
    else:
        game_id = call("/games", {**table, "bots": [opponent] * (table["seats"] - 1)})["id"]
    while (game := game or call(f"/games/{game_id}?wait=30"))["status"] == "active":
        prompt = game["you"]["prompt"]  # A move's answer is the game after it, so saves a request.
        game = prompt and call(f"/games/{game_id}/actions", {**choose(game), "promptId": prompt["id"]})
    for place in (game["result"] or sys.exit("The game was cancelled."))["standings"]:
        print(f"{place['rank']}. {game['players'][place['seat']]['name']}: ${place['total']:,}")
    print("Won" if game["you"]["seat"] in game["result"]["winners"] else "Lost", f"{URL}/#/games/{game_id}")
